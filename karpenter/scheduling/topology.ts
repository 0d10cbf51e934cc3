// Where volumes, spread constraints and pod affinity let a workload's first pod go.
import { requirementsOf, allows, ANY, clashingKey, isEmpty, narrowed, oneOf } from "./requirements.ts";
import { HOSTNAME, LABEL_ALIASES } from "./labels.ts";
import type { Obstacle } from "./obstacles.ts";
import { valuesFor, type Offer } from "./offer.ts";
import { inDomainOf, type Pod, type TopologyRule } from "./pod.ts";
import type { Claim } from "./sizing.ts";
import { discourages } from "./taints.ts";

/** Past this many combinations, a choice is left open. */
const MOST_CHOICES = 16;

export interface Choices {
  readonly claims: readonly Claim[];
  /** Why there are no claims. */
  readonly obstacle?: Obstacle;
  readonly missing: readonly string[];
}

/** The values of a label that Karpenter learns from a pool, whether or not a node can have them. */
export function domainsIn(offer: Offer, key: string): string[] {
  const written = requirementsOf(offer.pool.constraints).get(key) ?? ANY;
  const isGuess = (value: string): boolean => value === "reserved" && !offer.nodeClass.reservations;
  const ofTypes = new Set(offer.catalog.flatMap((type) => valuesFor(offer.candidateFor(type), key) ?? []));
  return written.isComplement
    ? [...ofTypes].filter((value) => allows(written, value) && !isGuess(value))
    : [...written.names];
}

/** Karpenter tries each way to reach the volumes, and takes the first that works. */
export function withVolumes(claim: Claim, { volumes }: Pod, offer: Offer): Choices {
  const { pool } = offer;
  let claims = [claim];
  for (const terms of volumes) {
    if (claims.length * terms.length > MOST_CHOICES) return { claims, missing: ["where so many volumes can be"] };
    const options = terms.map((term) => requirementsOf(inDomainOf(pool, term))).filter((each) => !offer.rulesOut(each));
    claims = claims.flatMap((base) =>
      options.filter((each) => !clashingKey(each, base)).map((each) => narrowed(base, each)),
    );
    if (claims.length === 0) {
      const needed = terms.map((term) => term.map(({ text }) => text).join(" and ")).join(", or ");
      const reason = `a volume needs ${needed}, which no node of ${pool.name} can give these pods`;
      return {
        claims,
        missing: [],
        obstacle: { cause: "place", reason, key: terms[0]?.[0]?.key, path: terms[0]?.[0]?.path },
      };
    }
  }
  return { claims, missing: [] };
}

/** What the rule leaves open for this pool. */
function doubtAbout({ kind, key, selectsItself }: TopologyRule, pod: Pod, offer: Offer): string | undefined {
  if (kind === "spread") return undefined;
  const hasRival = pod.topology.some((other) => other.key === key && other.kind === "spread");
  if (kind === "affinity" && key !== HOSTNAME && hasRival)
    return `whether Karpenter picks the same ${key} for two rules`;
  if (!selectsItself && (kind === "affinity" || key !== HOSTNAME)) return `where the pods of its ${kind} term run`;
  // Karpenter takes no domains for these terms from a pool whose taints the pod does not tolerate as it is written.
  const isDiscouraged = key !== HOSTNAME && discourages(offer.pool.taints, pod.tolerations);
  return isDiscouraged ? `the values of ${key} on running nodes` : undefined;
}

/** Karpenter picks one domain at random for a spread or an affinity, so any of the claims may be the one that it tries. */
export function withTopology(
  claim: Claim,
  pod: Pod,
  offer: Offer,
  domainsOf: (key: string) => readonly string[],
): Choices {
  let claims = [claim];
  const missing: string[] = [];
  for (const rule of pod.topology) {
    const { kind, key, path } = rule;
    const doubt = doubtAbout(rule, pod, offer);
    if (doubt) missing.push(doubt);
    // Karpenter learns no domains for another spelling of a label. Nodes that run may supply them.
    const isAlias = Object.hasOwn(LABEL_ALIASES, key);
    if (isAlias) missing.push(`the values of ${key} on running nodes`);
    if (key === HOSTNAME || isAlias) continue;
    const values = claim.get(key) ?? (offer.knows(key) || !offer.pool.isExact ? ANY : undefined);
    if (!values || isEmpty(values)) {
      const reason = `${offer.pool.name} does not define the topology key ${key}`;
      return { claims: [], missing, obstacle: { cause: "place", reason, key, path } };
    }
    if (offer.isOpen(key)) continue;
    const domains = domainsOf(key).filter((domain) => allows(values, domain));
    if (domains.length === 0) {
      missing.push(`the values of ${key} on running nodes`);
      continue;
    }
    const isTooMany = kind !== "anti-affinity" && claims.length * domains.length > MOST_CHOICES;
    if (isTooMany) missing.push(`which ${key} Karpenter picks`);
    const single = isTooMany ? [domains] : domains.map((domain) => [domain]);
    // An affinity may keep a second domain, and an anti-affinity keeps all.
    const options = { spread: single, affinity: [...single, domains], "anti-affinity": [domains] }[kind];
    claims = claims.flatMap((base) =>
      options
        .filter((names) => names.some((name) => allows(base.get(key) ?? ANY, name)))
        .map((names) => narrowed(base, [[key, oneOf(names)]])),
    );
  }
  return { claims, missing };
}
