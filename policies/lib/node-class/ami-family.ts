import {
  all,
  any,
  either,
  not,
  seq,
  zeroOrMore,
  type Condition,
  type PatternLike,
  type Text,
} from "../../../codegen/dsl/index.ts";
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

const STOCK_WORD = either(
  /amazon|eks|node|al2023|bottlerocket|aws|k8s|x86|arm64|aarch64|standard|gpu|nvidia|neuron|fips/,
  /Windows_Server|English|Core|Full|EKS_Optimized/,
);

/** A private image's name may start like a stock one, but has some word of its own. Bottlerocket's end in a commit. */
export const STOCK_WORDS_ONLY = seq(/^/, zeroOrMore(either(STOCK_WORD, /[-*?.,_v\d]/)), /(-[0-9a-f]{8})?$/);

/** Of a name that starts like a stock one: it finds AWS's own images. */
function isPublished(name: Text, owner: Text): Condition {
  return all(not(owner.equals("self")), name.matches(STOCK_WORDS_ONLY)).named("is_published_name");
}

/** Every image that the class selects is of one of these systems. An id or a tag tells nothing. */
function selectsOnly(
  { spec, amiSelector }: NodeClass,
  systems: readonly OperatingSystem[],
  isNamed: (name: Text, owner: Text) => Condition,
): Condition {
  const alias = seq(/^/, either(...systems.map((system) => ALIAS_PREFIXES[system] ?? "")));
  const parameter = seq(PUBLIC_PARAMETER, either(...systems.map((system) => STOCK_IMAGES[system].parameter)));
  const byTerms = all(
    spec.amiSelectorTerms.hasMembers(),
    spec.amiSelectorTerms.every((term) =>
      any(term.alias.matches(alias), isNamed(term.name, term.owner), term.ssmParameter.matches(parameter)),
    ),
  );
  return any(byTerms, isNamed(amiSelector.get("aws::name"), amiSelector.get("aws::owners")));
}

/** AL2's prefix names no system, and private builds of other systems keep it. The other prefixes do name theirs. */
export function nameShows(
  systems: readonly OperatingSystem[],
  name: Text,
  owner: Text,
  start: RegExp = /^/,
): Condition {
  const startsAs = (some: readonly OperatingSystem[]): Condition | false =>
    some.length > 0 && name.matches(seq(start, either(...some.map((system) => STOCK_IMAGES[system].name))));
  return any(
    startsAs(systems.filter((system) => system !== "AL2")),
    systems.includes("AL2") && all(startsAs(["AL2"]), isPublished(name, owner), not(name.contains("al2023"))),
  );
}

/** Every image that the class selects is a stock image of one of these systems, or is built on one. */
export function imageIs(nodeClass: NodeClass, ...systems: OperatingSystem[]): Condition {
  return selectsOnly(nodeClass, systems, (name, owner) => nameShows(systems, name, owner)).named(
    `image_is_${systems.join("_or_").toLowerCase()}`,
  );
}

/** A stock image joins no cluster by itself; a private one may. */
export function imageIsStock(nodeClass: NodeClass): Condition {
  const start = seq(/^/, either(...OPERATING_SYSTEMS.map((system) => STOCK_IMAGES[system].name)));
  return selectsOnly(nodeClass, OPERATING_SYSTEMS, (name, owner) =>
    all(name.matches(start), isPublished(name, owner)),
  ).named("image_is_stock");
}
