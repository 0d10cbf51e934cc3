// What shows that a text has to do with us.
import { WORKLOAD_KINDS } from "../../../karpenter/workload-kinds.ts";
import { indentOf } from "../lines.ts";

const kinds = "NodePool|NodeClaim|NodeOverlay|EC2NodeClass|AKSNodeClass|NodeClass|Provisioner|AWSNodeTemplate|Machine";
const workloadKinds = "Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob|PodDisruptionBudget";

export const karpenterKind = new RegExp(`^(?:${kinds})$`);
export const workloadKind = new RegExp(`^(?:${workloadKinds})$`);
export const karpenterApiVersion = /^karpenter\.[\w.]+\/|^eks\.amazonaws\.com\//;

const declaration = /apiVersion\\?["']?[ \t]{0,40}[:=][ \t]{0,40}\\?["']?(?:karpenter\.|eks\.amazonaws\.com\/)/;

/** Matches up to the end of `kind: NodePool`, in YAML, JSON or HCL. */
function kindLine(names: string, flags = "m"): RegExp {
  return new RegExp(String.raw`^([^#\n]{0,200}?)\bkind["']?[ \t]*[:=][ \t]*["']?(?:${names})\b`, flags);
}

const [karpenterKindLine, karpenterKindLines] = [kindLine(kinds), kindLine(kinds, "gm")];
const workloadKindLine = kindLine([workloadKinds, ...WORKLOAD_KINDS.map(({ kind }) => kind)].join("|"));
const topLevelWorkload = new RegExp(String.raw`^(?:[ \t]{0,4}")?kind"?: *["']?(?:${workloadKinds})\b`, "m");

/** Whether the text names a Karpenter API version, in YAML, JSON or HCL. */
export function mentionsKarpenterApi(text: string): boolean {
  return declaration.test(text);
}

export function mentionsKarpenterKind(text: string): boolean {
  return karpenterKindLine.test(text);
}

export function mentionsWorkloadKind(text: string): boolean {
  return workloadKindLine.test(text);
}

const ownFields =
  /consolidat(?:ionPolicy|eAfter)|expireAfter|(?:ami|subnet|securityGroup)SelectorTerms|nodeClassRef|ttlSeconds(?:AfterEmpty|UntilExpired)/;
const ownWords = new RegExp(
  String.raw`[kK]arpenter|KARPENTER|EC2NodeClass|kind\W{1,5}Node(?:Pool|Class)|${ownFields.source}`,
);
const userDataWords = /eks\/bootstrap\.sh|--kubelet-extra-args|node\.eks\.aws/;

/** Whether Helm values may hold a pool or a node class, or a part of one. */
export function mayMakeObjects(values: string): boolean {
  return ownFields.test(values) || /requirements|startupTaints|apiVersion/.test(values);
}

export function mentionsKarpenter(text: string): boolean {
  return ownWords.test(text);
}

/** Whether the text mentions Karpenter or a node's user data. */
export function isRelated(text: string): boolean {
  return ownWords.test(text) || userDataWords.test(text);
}

/** Whether a run should fail if this text cannot be read. */
export function mayHoldJudgedObject(text: string): boolean {
  return isRelated(text) || (topLevelWorkload.test(text) && text.includes("metadata"));
}

/** Where the text seems to declare a Karpenter object, or -1. */
export function findKarpenterObject(text: string): number {
  return mentionsKarpenterApi(text) ? text.search(karpenterKindLine) : -1;
}

/** The index of each `kind` that starts a Karpenter object: one with a `spec` beside it, which a reference lacks. */
export function karpenterObjectsIn(text: string): number[] {
  if (!mentionsKarpenterApi(text)) return [];
  return [...text.matchAll(karpenterKindLines)].flatMap(({ 1: before = "", index }) => {
    const column = before.replace(/["']$/, "").length;
    if (/\/\/|\/\*/.test(before)) return [];
    for (const line of text
      .slice(index, index + 5000)
      .split(/\r\n?|\n/)
      .slice(1)) {
      const indent = indentOf(line);
      if (indent < 0 || /^(?:#|\{[{%]|%\{)/.test(line.slice(indent))) continue;
      if (indent === column && /^["']?spec\b/.test(line.slice(indent))) return [index + column];
      if (indent < column || line.startsWith("---")) break;
    }
    return [];
  });
}

/** Why no rule will see an object of one of Karpenter's own groups, if none will. */
export function unknownKind(apiVersion: string, kind: string): { reason: string; isMisspelt: boolean } | undefined {
  if (!/^karpenter\.(?:sh|k8s\.aws)\//.test(apiVersion) || karpenterKind.test(kind)) return undefined;
  const letters = kind.normalize("NFKC").replace(/\W/g, "").toLowerCase();
  const meant = kinds.split("|").find((known) => known.toLowerCase() === letters);
  const reason = `${apiVersion} has no known kind ${JSON.stringify(kind)}${meant ? `; write ${meant}` : ""}`;
  return { reason, isMisspelt: meant !== undefined };
}
