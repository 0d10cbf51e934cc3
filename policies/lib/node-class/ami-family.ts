import { all, any, either, not, seq, type Condition, type PatternLike } from "../../../codegen/dsl/index.ts";
import type { Family } from "../../../karpenter/scheduling/allocatable.ts";
import { nodeClassV1, type NodeClass } from "../../resources/index.ts";

export type OperatingSystem = "AL2" | "AL2023" | "Bottlerocket" | "Windows";

const ALIAS_PREFIXES: Readonly<Partial<Record<Family, string>>> = {
  AL2: "al2@",
  AL2023: "al2023@",
  Bottlerocket: "bottlerocket@",
  Windows: "windows",
};

/** `amiFamily` if it is set, or else the alias. The old APIs have no aliases and default to AL2. */
export function familyIs({ resource, spec }: NodeClass, ...families: Family[]): Condition {
  const isFamily = (family: Family): Condition => {
    const prefix = ALIAS_PREFIXES[family];
    const stated = family === "Windows" ? spec.amiFamily.startsWith(family) : spec.amiFamily.equals(family);
    const implied = any(
      prefix !== undefined && spec.amiSelectorTerms.some(({ alias }) => alias.startsWith(prefix)),
      family === "AL2" && not(resource.is(nodeClassV1)),
    );
    return any(stated, all(spec.amiFamily.isAbsent(), implied)).named(`family_is_${family.toLowerCase()}`);
  };
  return any(...families.map(isFamily));
}

/** Karpenter writes the bootstrap, and merges the user data into it. */
export function familyIsManaged(nodeClass: NodeClass): Condition {
  return familyIs(nodeClass, "AL2", "AL2023", "Bottlerocket", "Windows", "Ubuntu").named("family_is_managed");
}

/** How the name or the ARN of an SSM parameter that AWS publishes starts. */
export const PUBLIC_PARAMETER = /^(arn:[^/]*)?\/aws\/service\//;

/** How the names and the public parameters of the images that AWS publishes start. */
export const STOCK_IMAGES: Readonly<Record<OperatingSystem, { name: PatternLike; parameter: PatternLike }>> = {
  AL2: {
    name: /amazon-eks-(arm64-|gpu-)?node-1\./,
    parameter: /eks\/optimized-ami\/[^/]+\/amazon-linux-2[-/]/,
  },
  AL2023: { name: "amazon-eks-node-al2023-", parameter: /eks\/optimized-ami\/[^/]+\/amazon-linux-2023\// },
  Bottlerocket: { name: /bottlerocket-(aws-|\*)/, parameter: "bottlerocket/" },
  Windows: { name: "Windows_Server-", parameter: "ami-windows-latest/" },
};

export const OPERATING_SYSTEMS = Object.keys(STOCK_IMAGES) as OperatingSystem[];

/** Every image that the class selects is a stock image of one of these systems. An id or a tag tells nothing. */
export function imageIs({ spec, amiSelector }: NodeClass, ...systems: OperatingSystem[]): Condition {
  const alias = seq(/^/, either(...systems.map((system) => ALIAS_PREFIXES[system] ?? "")));
  const name = seq(/^/, either(...systems.map((system) => STOCK_IMAGES[system].name)));
  const parameter = seq(PUBLIC_PARAMETER, either(...systems.map((system) => STOCK_IMAGES[system].parameter)));
  const byTerms = all(
    spec.amiSelectorTerms.hasMembers(),
    spec.amiSelectorTerms.every((term) =>
      any(term.alias.matches(alias), term.name.matches(name), term.ssmParameter.matches(parameter)),
    ),
  );
  const label = systems.length === OPERATING_SYSTEMS.length ? "stock" : systems.join("_or_").toLowerCase();
  return any(byTerms, amiSelector.get("aws::name").matches(name)).named(`image_is_${label}`);
}

/** A stock image joins no cluster by itself; a private one may. */
export function imageIsStock(nodeClass: NodeClass): Condition {
  return imageIs(nodeClass, ...OPERATING_SYSTEMS);
}
