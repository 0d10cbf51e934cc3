// Nodes that Karpenter does not launch, and Fargate. Where these may take a pod, it is not stranded.
import { AWS_LABEL_DOMAIN, KARPENTER_LABELS, PLATFORM_LABEL } from "./labels.ts";
import type { Amounts } from "./amounts.ts";
import type { Constraint } from "./constraints.ts";
import type { Pod } from "./pod.ts";
import { allows, valuesOf } from "./requirements.ts";
import { barringTaint, type Taint } from "./taints.ts";

/** A Node, or a group of them. */
export interface OtherNodes {
  /** `undefined` stands for a value that is not known. */
  readonly labels: ReadonlyMap<string, string | undefined>;
  /** Which further labels it may have: none, those that Kubernetes and EKS add, or any. */
  readonly moreLabels: "none" | "platform" | "any";
  readonly taints: readonly Taint[];
  /** The CPU and memory of each size that it has. Empty if they are not known. */
  readonly sizes: readonly Amounts[];
  /** How many nodes it can have, if that is known. */
  readonly most?: number;
}

export const UNREAD_NODES: OtherNodes = { labels: new Map(), moreLabels: "any", taints: [], sizes: [] };

/** One selector of a profile. `*` and `?` are wildcards. */
export interface FargateSelector {
  readonly namespace: string;
  readonly labels: ReadonlyMap<string, string>;
}

/** Only a node of Karpenter's has it. Users put `karpenter.sh/controller` on the nodes that Karpenter runs on. */
const isOfKarpenter = (key: string): boolean =>
  KARPENTER_LABELS.includes(key) || key.startsWith(`${AWS_LABEL_DOMAIN}/`);

export function mayTake({ labels, moreLabels, taints, sizes }: OtherNodes, pod: Pod): boolean {
  const mayMeet = (constraint: Constraint): boolean => {
    const { key } = constraint;
    const mayBeAdded =
      moreLabels === "any" ? !isOfKarpenter(key) : moreLabels === "platform" && PLATFORM_LABEL.test(key);
    const isOpen = labels.has(key) ? labels.get(key) === undefined : mayBeAdded;
    return isOpen || allows(valuesOf(constraint), labels.get(key));
  };
  const holds = (size: Amounts): boolean =>
    [...size].every(([name, amount]) => (pod.requests.get(name) ?? 0) <= amount);
  return (
    pod.selector.every(mayMeet) &&
    pod.terms.some((term) => term.every(mayMeet)) &&
    !barringTaint(taints, [...pod.tolerations, ...pod.addedTolerations]) &&
    (sizes.length === 0 || sizes.some(holds))
  );
}

/** Stepwise, since a pattern with many wildcards could make a regular expression backtrack for long. */
function matchesWildcards(pattern: string, text: string): boolean {
  let ends = [0];
  for (const character of pattern) {
    const [first] = ends;
    if (first === undefined) return false;
    ends =
      character === "*"
        ? Array.from({ length: text.length + 1 - first }, (_, index) => first + index)
        : ends
            .filter((end) => end < text.length && (character === "?" || character === text[end]))
            .map((end) => end + 1);
  }
  return ends.includes(text.length);
}

/** What is not known may match. */
export function goesToFargate(
  selector: FargateSelector,
  namespace: string | undefined,
  labels: ReadonlyMap<string, string | undefined> | undefined,
): boolean {
  const mayMatch = (pattern: string, text?: string): boolean => text === undefined || matchesWildcards(pattern, text);
  return (
    mayMatch(selector.namespace, namespace) &&
    (!labels ||
      [...selector.labels].every(([key, value]) =>
        [...labels].some((own) => mayMatch(key, own[0]) && mayMatch(value, own[1])),
      ))
  );
}
