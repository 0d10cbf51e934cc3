// Whether one pool launches a node for a pod.
import { lacks } from "../releases/versions.ts";
import { strangersIn } from "./certainty.ts";
import type { Constraint } from "./constraints.ts";
import type { InstanceType } from "./instance-types.ts";
import { HOSTNAME, ZONE, ZONE_ID } from "./labels.ts";
import type { Obstacle } from "./obstacles.ts";
import type { Offer, Outlook } from "./offer.ts";
import { inDomainOf, type Pod, type Term } from "./pod.ts";
import { whyPodIsIgnored, type KnowsLabel } from "./refusals.ts";
import { allows, ANY, isEmpty, mayBeAbsent, narrowed, requirementsOf, valuesOf } from "./requirements.ts";
import type { Claim, Sizing } from "./sizing.ts";
import { barringTaint, discourages, taintText } from "./taints.ts";
import { withTopology, withVolumes, type Choices } from "./topology.ts";

/** The details are functions, because most callers need only the answer. */
export type Verdict =
  /** At worst, those that surely do. At best, those that may. */
  | { readonly answer: "fits"; types(outlook: Outlook): InstanceType[] }
  | { readonly answer: "cannot"; why(): Obstacle }
  | { readonly answer: "unknown"; readonly missing: readonly string[] };

/** A pool among the other objects of its cluster. */
export interface Setting {
  readonly offer: Offer;
  readonly sizing: Sizing;
  /** The values of a label that Karpenter learns from all pools. */
  domainsOf(key: string): readonly string[];
}

/** A required term, with the pod's selector. */
interface Alternative {
  readonly term: Term;
  readonly isLast: boolean;
}

const cannot = (why: () => Obstacle): Verdict => ({ answer: "cannot", why });
const unknown = (missing: readonly string[]): Verdict => ({ answer: "unknown", missing: [...new Set(missing)] });

/** Karpenter reads a contradiction as "has no such label", and asks for a node that kube-scheduler then refuses the pod. */
function contradictionIn(term: Term): Constraint[] {
  const merged = requirementsOf(term);
  const culprit = term.find((each) => !mayBeAbsent(valuesOf(each)) && isEmpty(merged.get(each.key) ?? valuesOf(each)));
  return term.filter(({ key }) => key === culprit?.key);
}

/** The constraints of the term that rule the pool out, if any do. */
function clashWith(offer: Offer, term: Term): Constraint[] {
  const alone = term.find((each) => offer.rulesOut(new Map([[each.key, valuesOf(each)]])));
  if (alone) return [alone];
  const repeated = term.filter(({ key }, index) => term.findIndex((other) => other.key === key) !== index);
  if (repeated.length === 0) return [];
  const key = [...requirementsOf(term)].find((entry) => offer.rulesOut(new Map([entry])))?.[0];
  return key === undefined ? contradictionIn(term) : term.filter((each) => each.key === key);
}

function labelObstacle({ pool, requirements, knows }: Offer, clashing: readonly Constraint[]): Obstacle {
  const [{ key, path } = { key: "", path: undefined }] = clashing;
  const written = clashing.map(({ text }) => text).join(" together with ");
  const isDefined = requirements.has(key) || knows(key) || clashing.length > 1;
  const reason = `${pool.name} ${isDefined ? `rules out ${written}` : `does not define the label of ${written}`}`;
  return { cause: "labels", reason, key, path };
}

/** What stops the pod before any instance type is looked at. Otherwise the terms that the pool may meet. */
export function screen(pod: Pod, offer: Offer): Alternative[] | (() => Obstacle) {
  const { pool } = offer;
  const terms = pod.terms.map((term) => inDomainOf(pool, [...pod.selector, ...term]));
  const left = terms
    .map((term, index) => ({ term, isLast: index === terms.length - 1 }))
    .filter(({ term }) => clashWith(offer, term).length === 0);
  if (left.length === 0) return () => labelObstacle(offer, clashWith(offer, terms[0] ?? []));
  const taint = barringTaint(pool.taints, pod.tolerations);
  const barring = taint && barringTaint(pool.taints, [...pod.tolerations, ...pod.addedTolerations]);
  if (!barring) return left;
  return () => ({
    cause: "taints",
    reason: `${pool.name} has the untolerated taint ${taintText(barring)}`,
    path: ["tolerations"],
  });
}

function waysFor(term: Term, pod: Pod, { offer, domainsOf }: Setting): Choices[] {
  const reached = withVolumes(narrowed(offer.requirements, requirementsOf(term)), pod, offer);
  if (reached.obstacle) return [reached];
  return reached.claims.map((claim) => {
    const spread = withTopology(claim, pod, offer, domainsOf);
    return { ...spread, missing: [...reached.missing, ...spread.missing] };
  });
}

/** Karpenter gives up every term but the last before it gives up any preference. */
function asTried({ term, isLast }: Alternative, pod: Pod, offer: Offer): Term | undefined {
  if (isLast) return term;
  const respectsPreferences = !offer.nodeClass.settings.tuning.ignoresPreferences;
  const [heaviest] = respectsPreferences ? pod.preferences : [];
  const tried = heaviest ? [...term, ...inDomainOf(offer.pool, heaviest)] : term;
  const isHeldBack =
    (respectsPreferences && pod.hasSoftTopology) ||
    tried.some(({ key }) => key === HOSTNAME) ||
    discourages(offer.pool.taints, pod.tolerations) ||
    clashWith(offer, tried).length > 0;
  return isHeldBack ? undefined : tried;
}

/** What the input leaves open about this term, beyond the bounds on room. */
function doubtsAbout(term: Term, pod: Pod, offer: Offer): string[] {
  const { pool, nodeClass, release } = offer;
  const asked = [term, ...pod.volumes.flat()].flat();
  const open = asked.filter(({ key }) => offer.isOpen(key));
  const isNamed = (name: string): boolean =>
    [pool.constraints, asked, pod.topology].flat().some(({ key }) => key === name);
  const hasChoice = pod.volumes.some((terms) => terms.length > 1) && lacks(release, "everyVolumeTerm");
  // With `NotIn` beside it, Karpenter forgets that a label must exist.
  const merged = requirementsOf(term);
  const forgotten = term.filter(
    (each) => !mayBeAbsent(valuesOf(each)) && allows(merged.get(each.key) ?? ANY, undefined),
  );
  // Karpenter prefers a reservation, even one of a type that it has no image for.
  const mayWasteReservation = nodeClass.reservations?.length !== 0 && offer.lacksSomeImage;
  return [
    ...(mayWasteReservation ? [`whether the AMIs of ${pool.name} suit its reservations`] : []),
    ...pod.missing,
    ...nodeClass.missing,
    ...(pool.isExact && pool.isFilledIn ? [] : [`a value in ${pool.name}`]),
    ...open.map(({ key }) => `the values of ${key} that ${pool.name} can give`),
    ...(!nodeClass.zones && isNamed(ZONE) && isNamed(ZONE_ID) ? ["which zone has which id"] : []),
    ...forgotten.map(({ key }) => `whether the node that Karpenter picks has the label ${key}`),
    ...(hasChoice ? ["which term of a volume this release reads"] : []),
  ];
}

let lastAsked: { pod: Pod; knows: KnowsLabel; obstacle?: Obstacle } | undefined;

/** A pod is put to each pool in turn, and most pools know the same labels. */
function obstacleIfIgnored(pod: Pod, { knows, release }: Offer): Obstacle | undefined {
  if (lastAsked?.pod !== pod || lastAsked.knows !== knows) {
    const why = whyPodIsIgnored(pod, knows, release);
    lastAsked = { pod, knows, obstacle: why && { ...why, cause: "ignored" } };
  }
  return lastAsked.obstacle;
}

export function verdictOf(pod: Pod, setting: Setting): Verdict {
  const { offer, sizing } = setting;
  const { pool, refusal } = offer;
  const ignored = (): Obstacle | undefined => obstacleIfIgnored(pod, offer);
  const screened = screen(pod, offer);
  if (typeof screened === "function") return cannot(() => ignored() ?? screened());
  const idle: Obstacle | undefined =
    ignored() ??
    (pool.isStatic
      ? { cause: "static", reason: `${pool.name} is static, and launches no node for a pod` }
      : undefined) ??
    (refusal ? { cause: "pool", reason: `Karpenter refuses ${pool.name}, because ${refusal}` } : undefined);
  if (idle) return cannot(() => idle);
  if (pool.provider === "other") return unknown([`the instance types of ${pool.name}`]);

  const passes = (outlook: Outlook) => (claim: Claim) => sizing.admits(claim, pod, outlook);
  const possible = screened.filter(({ term }) =>
    waysFor(term, pod, setting).some(({ claims }) => claims.some(passes("best"))),
  );
  if (possible.length === 0) {
    const terms = screened.map(({ term }) => term);
    const strangers = terms.flatMap((term) => strangersIn([...pool.constraints, ...term]));
    return strangers.length > 0
      ? unknown(strangers.map((name) => `the size of ${name}`))
      : cannot(() => obstacleFor(terms, pod, setting));
  }

  const missing: string[] = [];
  for (const alternative of possible) {
    const [{ term }, tried] = [alternative, asTried(alternative, pod, offer)];
    const ways = tried ? waysFor(tried, pod, setting).filter(({ claims }) => claims.length > 0) : [];
    const doubts = [...doubtsAbout(tried ?? term, pod, offer), ...ways.flatMap((way) => way.missing)];
    const sure = doubts.length === 0 && ways.find(({ claims }) => claims.every(passes("worst")));
    if (sure) {
      const all = (): Claim[] =>
        possible.flatMap((each) => waysFor(each.term, pod, setting)).flatMap(({ claims }) => claims);
      return {
        answer: "fits",
        types: (outlook) => [
          ...new Set((outlook === "best" ? all() : sure.claims).flatMap((claim) => sizing.types(claim, pod, outlook))),
        ],
      };
    }
    missing.push(...doubts, ...(tried === term ? [] : ["whether a preference holds back a required term"]));
  }
  return unknown(
    missing.length > 0 ? missing : [`which DaemonSets, overlays, reservations or zones apply in ${pool.name}`],
  );
}

function obstacleFor(terms: readonly Term[], pod: Pod, setting: Setting): Obstacle {
  const { offer, sizing } = setting;
  const fault = sizing.faultOfPool;
  if (fault) return { cause: "pool", reason: fault };
  const obstacles = terms.flatMap((term) =>
    waysFor(term, pod, setting).flatMap(({ claims, obstacle }) => {
      const found = obstacle ? [obstacle] : claims.map((claim) => sizing.explain(claim, pod));
      const keyed = [...term, ...pod.volumes.flat(2), ...pod.topology];
      return found.map((each) => ({ ...each, path: each.path ?? keyed.find(({ key }) => key === each.key)?.path }));
    }),
  );
  return (
    nearest(obstacles) ?? { cause: "place", reason: `no node of ${offer.pool.name} meets all of their topology rules` }
  );
}

/** The one that the pod came closest to passing. */
export function nearest(obstacles: readonly Obstacle[]): Obstacle | undefined {
  const rank = ({ cause, shortage }: Obstacle): number => (cause === "size" ? 1 + (shortage?.free ?? 0) : -Infinity);
  return obstacles.reduce<Obstacle | undefined>(
    (best, each) => (!best || rank(each) > rank(best) ? each : best),
    undefined,
  );
}
