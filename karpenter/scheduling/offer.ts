// The nodes that one pool can launch.
import { has, type Release } from "../releases/versions.ts";
import { constraint, isAboutType, typesAllowedBy, typeTest } from "./constraints.ts";
import { table, type InstanceType } from "./instance-types.ts";
import * as labels from "./labels.ts";
import { shapeOf, whyUnfit, type NodeClass, type Shape } from "./node-class.ts";
import type { Pool } from "./pool.ts";
import { labelsKnownTo, whyPoolIsRefused, type KnowsLabel } from "./refusals.ts";
import { allows, ANY, clashingKey, narrowed, oneOf, requirementsOf, type Requirements } from "./requirements.ts";

/** Much is known only within bounds. A pod cannot fit if it fails at best, and fits if it passes at worst. */
export type Outlook = "best" | "worst";

export interface Candidate {
  readonly type: InstanceType;
  readonly shape: Shape;
}

const AUTO_MODE_FLOOR = [
  constraint(labels.label("cpu"), "Gt", ["1"]),
  constraint(labels.label("size"), "NotIn", ["nano", "micro", "small"]),
];

const RESERVED = new Map([[labels.CAPACITY_TYPE_LABEL, oneOf(["reserved"])]]);

/** The labels that Karpenter counts on for every node of the pool, beside those that the pool lists. */
function impliedLabels(pool: Pool, release: Release): Record<string, string> {
  const { name, isNamed, className, provider, isProvisioner } = pool;
  return {
    ...(isNamed && { [isProvisioner ? labels.PROVISIONER_LABEL : labels.NODE_POOL_LABEL]: name }),
    ...(provider === "auto-mode" && { [labels.OS]: "linux", [`${labels.AUTO_MODE_GROUP}/compute-type`]: "auto" }),
    ...(provider === "aws" && className && has(release, "nodeClassLabel") && { [labels.NODE_CLASS_LABEL]: className }),
    ...(has(release, "lifecycleLabelsKnown") && {
      "karpenter.sh/registered": "true",
      "karpenter.sh/initialized": "true",
    }),
  };
}

export function canBeBought({ offerings, mayBeReserved }: Shape, wanted: Requirements, outlook: Outlook): boolean {
  const all = mayBeReserved && outlook === "best" ? [...offerings, RESERVED] : offerings;
  return all.some((offering) => !clashingKey(offering, wanted));
}

/** A test for many candidates, which looks at each shape once. */
export function meets(
  wanted: Requirements,
  isOnSale: (shape: Shape) => boolean = () => true,
): (each: Candidate) => boolean {
  const ofType = [...wanted].flatMap(([key, values]) => (isAboutType({ key }) ? typeTest(key, values) : []));
  const shapes = new Map<Shape, boolean>();
  return ({ type, shape }) => {
    if (!ofType.every((test) => test(type))) return false;
    if (!shapes.has(shape)) shapes.set(shape, !clashingKey(shape.labels, wanted) && isOnSale(shape));
    return shapes.get(shape) === true;
  };
}

/** Nothing for a label that neither the type nor the class settles. */
export function valuesFor({ type, shape }: Candidate, key: string): readonly string[] | undefined {
  if (isAboutType({ key })) return [type.labels.get(key) ?? []].flat();
  const { isComplement, names } = shape.labels.get(key) ?? ANY;
  return isComplement ? undefined : names;
}

export class Offer {
  readonly knows: KnowsLabel;
  /** What every node meets, before a pod narrows it. */
  readonly requirements: Requirements;
  /** Why Karpenter refuses the pool. */
  readonly refusal?: string;
  readonly architecture?: string;
  readonly #shapes = new Map<string, Shape>();
  #candidates?: readonly Candidate[];

  constructor(
    readonly pool: Pool,
    readonly nodeClass: NodeClass,
    readonly release: Release,
    /** The types that EC2 has. */
    readonly catalog = table().types,
  ) {
    const implied = Object.entries(impliedLabels(pool, release)).map(([key, name]) => [key, oneOf([name])] as const);
    this.knows = labelsKnownTo(pool, release);
    this.requirements = narrowed(requirementsOf(pool.constraints), implied);
    this.refusal = whyPoolIsRefused(pool, this.knows, release)?.reason;
    this.architecture = nodeClass.settings.family === "Windows" ? "amd64" : nodeClass.architecture;
  }

  /** The largest come first, so that a pod which fits is soon seen to. */
  get candidates(): readonly Candidate[] {
    const { pool, nodeClass, release, requirements } = this;
    if (this.#candidates) return this.#candidates;
    const floor = pool.provider === "auto-mode" ? AUTO_MODE_FLOOR : [];
    const ofShape = new Map([...requirements].filter(([key]) => !isAboutType({ key })));
    return (this.#candidates = [...requirements]
      .filter(([key]) => !ofShape.has(key))
      .reduce(
        (types, [key, values]) => types.filter(typeTest(key, values)),
        typesAllowedBy(floor, pool.provider === "other" ? [] : this.catalog),
      )
      .filter((type) => !whyUnfit(type, nodeClass, release))
      .map((type) => this.candidateFor(type))
      .filter(meets(ofShape, (shape) => canBeBought(shape, requirements, "best")))
      .sort((left, right) => right.type.memoryMiB - left.type.memoryMiB));
  }

  /** Those that can be launched, in the order of the table. */
  get types(): InstanceType[] {
    const bootable = new Set(this.candidates.filter((each) => this.hasImageFor(each)).map(({ type }) => type));
    return this.catalog.filter((type) => bootable.has(type));
  }

  candidateFor(type: InstanceType): Candidate {
    const isArm = type.labels.get(labels.ARCH) === "arm64";
    const reserved = this.nodeClass.reservations?.filter(({ instanceType }) => instanceType === type.name) ?? [];
    const name = reserved.length > 0 ? type.name : String(isArm);
    const shape = this.#shapes.get(name) ?? shapeOf(this.nodeClass, isArm, reserved);
    this.#shapes.set(name, shape);
    return { type, shape };
  }

  /** The provider asks this at launch, after the scheduler has chosen. */
  hasImageFor({ type }: Candidate): boolean {
    return !this.architecture || type.labels.get(labels.ARCH) === this.architecture;
  }

  /** The scheduler may then ask for a node that cannot be launched. */
  get lacksSomeImage(): boolean {
    return this.architecture !== undefined && this.candidates.some((each) => !this.hasImageFor(each));
  }

  /** Karpenter knows the label's values, and the input does not show them. A zone that a pool lists is taken to exist. */
  isOpen(key: string): boolean {
    if (!this.knows(key) || isAboutType({ key }) || !(this.requirements.get(key) ?? ANY).isComplement) return false;
    return (this.candidates[0]?.shape.labels.get(key) ?? ANY).isComplement;
  }

  /** Whether the pool rules out nodes with these labels, before any type is looked at. */
  rulesOut(wanted: Requirements): boolean {
    for (const [key, values] of wanted) {
      const isUndefined = !this.requirements.has(key) && !this.knows(key) && this.pool.isExact;
      if (isUndefined && !allows(values, undefined)) return true;
    }
    return clashingKey(wanted, this.requirements) !== undefined;
  }
}
