// The roles that the ConfigMap aws-auth maps to Kubernetes groups.
import { Unknown, type DataMap } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { textAt, valueAt } from "../objects/reading.ts";

/** Each role's name, with the words of its entries. Its groups are among them. */
type MappedRoles = ReadonlyMap<string, ReadonlySet<string>>;

const ROLE = /\brolearn["']?: *["']?arn:\S*?:role\/(?:[\w+=,.@-]+\/)*([\w+=,.@-]+)(?=["'\s]|$)/i;
/** The authenticator fills these in itself. */
const OWN_TEMPLATES = /\{\{(?:EC2PrivateDNSName|SessionName|SessionNameRaw|AccountID|AccessKeyID)\}\}/g;

/** Nothing for another ConfigMap, for one that holds a placeholder, and for a list that is not in block style. */
export const mappedRolesOf = memoized((object: DataMap): MappedRoles | undefined => {
  const written = valueAt(object, "data", "mapRoles");
  const source = written instanceof Unknown ? written.text : written;
  if (textAt(object.metadata, "name") !== "aws-auth" || typeof source !== "string") return undefined;
  const text = source.replace(OWN_TEMPLATES, "").replace(/(?:^|\s)#.*/g, "");
  const margin = /^\s*?( *)- /.exec(text)?.[1];
  if (margin === undefined || /[${]|__/.test(text)) return undefined;
  const roles = new Map<string, Set<string>>();
  for (const entry of text.split(new RegExp(`^${margin}- `, "m")).slice(1)) {
    const name = ROLE.exec(entry)?.[1];
    if (name === undefined) return undefined;
    roles.set(name, new Set([...(roles.get(name) ?? []), ...entry.split(/[\s"',[\]]+/)]));
  }
  return roles;
});
