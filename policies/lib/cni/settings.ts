// Reads how the CNI gives pods their addresses: from its DaemonSet, from Helm values, and from the EKS add-on in eksctl or Terraform.
import { related, type Condition } from "../../../codegen/dsl/index.ts";
import { isList, isMap, Unknown, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { parseBoolean } from "../../../karpenter/go.ts";
import { addOnInstaller, configMap, daemonSet } from "../../resources/index.ts";
import { passes, textOf, wholeObjects } from "../objects/plain.ts";

/** `unknown` is for a placeholder, and for an object that says both. */
type Switch = "on" | "off" | "unknown";

/** A setting that the object does not mention is left out. */
interface CniSettings {
  /** An interface gets blocks of 16 addresses, on Nitro and bare metal. */
  readonly prefixDelegation?: Switch;
  /** Pods get no address from the node's first interface. */
  readonly customNetworking?: Switch;
}

/** The objects that may configure the CNI. */
const cniSource = wholeObjects(daemonSet, configMap, addOnInstaller);

/** The VPC CNI's variable, then Cilium's chart value and ConfigMap key. */
const PREFIX_DELEGATION = ["ENABLE_PREFIX_DELEGATION", "awsEnablePrefixDelegation", "aws-enable-prefix-delegation"];
const CUSTOM_NETWORKING = ["AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG"];

/** The CNI takes a text that is no boolean for false. */
function switchOf(value: Data | undefined): Switch {
  if (value === undefined || typeof value === "object" || /[${]/.test(String(value))) return "unknown";
  return parseBoolean(String(value)) ? "on" : "off";
}

/** An add-on's configuration and Helm values are often YAML or JSON in a string. */
function switchesInText(text: string, name: string): Switch[] {
  if (!text.includes(name)) return [];
  const entry = new RegExp(String.raw`${name}["']?(?:\s+value)?\s*[:=]\s*["']?([^\s"',}]+)`, "g");
  return [...text.replace(/(?:^|\s)#.*/g, "").matchAll(entry)].map(([, value]) => switchOf(value));
}

function switchesIn(data: Data | undefined, name: string): Switch[] {
  if (typeof data === "string") return switchesInText(data, name);
  if (data instanceof Unknown) return data.text.includes(name) ? ["unknown"] : [];
  if (isList(data)) return data.flatMap((item) => switchesIn(item, name));
  if (!isMap(data)) return [];
  // Helm's `set` names a value by its whole path.
  const isNamed = (key: Data | undefined): boolean => typeof key === "string" && key.split(".").at(-1) === name;
  if (isNamed(data.name)) return [switchOf(data.value)];
  return Object.entries(data).flatMap(([key, value]) => (isNamed(key) ? switchOf(value) : switchesIn(value, name)));
}

function agreed(switches: readonly (Switch | undefined)[]): Switch | undefined {
  const [first, second] = new Set(switches.filter((each) => each !== undefined));
  return second ? "unknown" : first;
}

export const cniSettingsOf = memoized((object: DataMap): CniSettings => {
  // The metadata may hold an older copy of the object.
  const content = { ...object, metadata: null };
  const read = (names: readonly string[]): Switch | undefined =>
    agreed(names.filter((name) => textOf(object).includes(name)).flatMap((name) => switchesIn(content, name)));
  return { prefixDelegation: read(PREFIX_DELEGATION), customNetworking: read(CUSTOM_NETWORKING) };
});

/** Some object of the cluster gives the setting one of these values. */
export function cniSets(setting: keyof CniSettings, ...values: Switch[]): Condition {
  const isSet = (object: DataMap): boolean => values.some((value) => cniSettingsOf(object)[setting] === value);
  return related(cniSource).some((source) => passes(source, isSet));
}
