// The labels that describe an instance, and those of them that follow from its type's name.
import { choose, text, type Text } from "../../../codegen/dsl/index.ts";
import type { NodePool } from "../../resources/index.ts";
import { AUTO_MODE_GROUP, isAutoModePool, isAwsPool } from "../requirements/providers.ts";
import { AWS_LABEL_DOMAIN } from "./well-known.ts";

export const INSTANCE_TYPE_KEYS = ["node.kubernetes.io/instance-type", "beta.kubernetes.io/instance-type"];
export const ARCH_KEYS = ["kubernetes.io/arch", "beta.kubernetes.io/arch"];
export const OS_KEYS = ["kubernetes.io/os", "beta.kubernetes.io/os"];
export const ZONE_KEYS = [
  "topology.kubernetes.io/zone",
  "failure-domain.beta.kubernetes.io/zone",
  "topology.ebs.csi.aws.com/zone",
];

/** The label's key with the AWS provider, and in Auto Mode. */
export function instanceKeys(name: string): [aws: string, autoMode: string] {
  return [`${AWS_LABEL_DOMAIN}/instance-${name}`, `${AUTO_MODE_GROUP}/instance-${name}`];
}

/** The one of those that this pool's provider reads. Absent with other providers. */
export function instanceKey(pool: NodePool, name: string): Text {
  const [aws, autoMode] = instanceKeys(name);
  return choose(isAwsPool(pool), text(aws), text(autoMode).onlyIf(isAutoModePool(pool))).named(`${name}_key`);
}

export interface NamePart {
  readonly label: "family" | "size" | "category" | "generation";
  /** What comes before it in the name of a type or a family, and the characters that it is made of. */
  readonly before: RegExp;
  readonly characters: RegExp;
}

/** `inf2.xlarge` is of the category `inf`, and `u-6tb1.metal` of the generation 1. */
export const NAME_PARTS: readonly NamePart[] = [
  { label: "family", before: /^/, characters: /[^.]/ },
  { label: "size", before: /^[^.]*\./, characters: /[^.]/ },
  { label: "category", before: /^/, characters: /[a-z]/ },
  { label: "generation", before: /^[a-z]+(?:-[0-9]+tb)?/, characters: /[0-9]/ },
];

export function partOf(name: string, { before, characters }: NamePart): string | undefined {
  return new RegExp(`${before.source}(${characters.source}+)`).exec(name)?.[1];
}
