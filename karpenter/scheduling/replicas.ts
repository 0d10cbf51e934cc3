// How many of a workload's pods its own topology rules let Karpenter place.
import { listed, type Path } from "../problem.ts";
import { constraint } from "./constraints.ts";
import type { Fleet } from "./fleet.ts";
import { CAPACITY_TYPE_LABEL, HOSTNAME } from "./labels.ts";
import type { Pod, TopologyRule } from "./pod.ts";
import { allows, ANY, intersection, requirementsOf, type Values } from "./requirements.ts";
import { barringTaint, discourages } from "./taints.ts";

export interface Ceiling {
  readonly most: number;
  readonly reason: string;
  readonly path: Path;
}

/** The domains in which the pods may get a node. Nothing if the input does not bound them. */
function usableDomains(pod: Pod, key: string, wanted: Values, fleet: Fleet): Set<string> | undefined {
  const usable = new Set<string>();
  for (const offer of fleet.offers) {
    const isUsable = (each: Pod): boolean => {
      const verdict = fleet.verdict(each, offer);
      // A static pool's nodes take pods too.
      return verdict.answer !== "cannot" || (offer.pool.isStatic && verdict.why().cause === "static");
    };
    const values = intersection(offer.requirements.get(key) ?? ANY, wanted);
    const learnt = fleet.domainsByPool(key).get(offer) ?? [];
    const isHidden =
      offer.isOpen(key) ||
      !offer.knows(key) ||
      offer.pool.isStatic ||
      offer.pool.provider === "other" ||
      (key === CAPACITY_TYPE_LABEL && !offer.nodeClass.reservations);
    if (values.isComplement && isHidden) {
      if (isUsable(pod)) return undefined;
      continue;
    }
    for (const domain of values.isComplement ? learnt : values.names) {
      if (!usable.has(domain) && isUsable({ ...pod, selector: [...pod.selector, constraint(key, "In", [domain])] }))
        usable.add(domain);
    }
  }
  return usable;
}

/** A domain that Karpenter counts for the spread and can never fill, so that the fewest pods in a domain stay zero. */
function emptyDomain(
  pod: Pod,
  rule: TopologyRule,
  isEmpty: (domain: string) => boolean,
  fleet: Fleet,
): string | undefined {
  // What is missing may narrow the domains, and so did volumes in older releases.
  if (pod.missing.length > 0 || pod.volumes.length > 0) return undefined;
  for (const [{ pool }, domains] of fleet.domainsByPool(rule.key)) {
    const isTainted =
      barringTaint(pool.taints, pod.tolerations) !== undefined || discourages(pool.taints, pod.tolerations);
    const domain = pool.isExact && pool.isFilledIn && !(rule.honorsTaints && isTainted) && domains.find(isEmpty);
    if (domain) return `Karpenter also counts ${domain}, from ${pool.name}`;
  }
  return undefined;
}

function ceilingOf(pod: Pod, rule: TopologyRule, fleet: Fleet): Ceiling[] {
  const { kind, key, maxSkew, minDomains, path } = rule;
  const wanted = requirementsOf([...pod.selector, ...pod.terms.flat()]).get(key) ?? ANY;
  const usable = usableDomains(pod, key, wanted, fleet);
  if (!usable?.size) return [];
  const where = `they can get nodes only where ${key} is ${listed([...usable])}`;
  if (kind === "anti-affinity")
    return [{ most: usable.size, reason: `${where}, and anti-affinity allows one in each`, path }];
  // A pod that gives in to PreferNoSchedule starts the count anew, and a node that is never launched counts too.
  if (fleet.offers.some((offer) => discourages(offer.pool.taints, []) || offer.lacksSomeImage)) return [];
  const why =
    minDomains > usable.size
      ? `minDomains is ${minDomains}`
      : emptyDomain(pod, rule, (domain) => allows(wanted, domain) && !usable.has(domain), fleet);
  return why
    ? [{ most: usable.size * maxSkew, reason: `${where}. ${why}, so maxSkew allows ${maxSkew} in each`, path }]
    : [];
}

/** The lowest, if there is any. With several required terms, the domains differ from term to term. */
export function ceilingOfReplicas(pod: Pod, fleet: Fleet): Ceiling | undefined {
  const rules = pod.topology.filter(
    ({ kind, key, selectsItself }) => selectsItself && kind !== "affinity" && key !== HOSTNAME,
  );
  const ceilings = pod.terms.length === 1 ? rules.flatMap((rule) => ceilingOf(pod, rule, fleet)) : [];
  return ceilings.toSorted((left, right) => left.most - right.most)[0];
}
