// Works out which objects share a cluster. docs/input.md states the rules for users.
import type { Grouping } from "../../codegen/evaluate/world.ts";
import { entryOf, isMap, Unknown, type Data, type DataMap, type Subject } from "../../codegen/ir/data.ts";
import { groupBy } from "../../codegen/ir/group-by.ts";
import { rememberRecent } from "../../codegen/ir/recent.ts";
import { memoized } from "../../codegen/ir/traverse.ts";
import { CLUSTER_WIDE_KINDS, karpenterDeployment } from "../../policies/resources/index.ts";
import { nameOf } from "../check/finding.ts";
import type { Setup } from "../config/setup.ts";
import type { SourceResource } from "../input/source.ts";
import { diverge, implies, type Branch } from "./branches.ts";
import { withOwnersAmong } from "./owners.ts";
import { placeOf } from "./place.ts";
import { rivalBranches, rivalPaths } from "./repeats.ts";

export interface Member extends Subject {
  readonly source: SourceResource;
  readonly identity: string;
  readonly branches: readonly Branch[];
  /** For a namespaced object that leaves its namespace to the tool that applies it: the folder that it is in. */
  readonly namespaceFrom?: string;
}

export interface Clusters {
  readonly members: readonly Member[];
  readonly grouping: Grouping<Member>;
}

/** What a patch sets differs between the clusters that use the object. */
function blurred(original: Data | undefined, patch: Data | undefined): Data | undefined {
  if (!isMap(patch) || !isMap(original ?? {})) return original === patch ? original : new Unknown("a patched value");
  const fields = Object.keys(patch).map((key) => [key, blurred(entryOf(original, key), entryOf(patch, key))]);
  return { ...(original as DataMap | undefined), ...Object.fromEntries(fields) } as DataMap;
}

const keyOf = ({ object }: SourceResource): string => `${nameOf(object).kind} ${nameOf(object).name}`;

/** The partial objects that amend another in the input. Any other stands for an object that is not known in full. */
function patchesAmong(resources: readonly SourceResource[]): Set<SourceResource> {
  const partials = resources.filter(({ partial, openMaps, isGuessed }) => partial && !openMaps && !isGuessed);
  const wholes = new Set(
    partials.length > 0 ? resources.filter(({ partial, openMaps }) => !partial || openMaps).map(keyOf) : [],
  );
  return new Set(partials.filter((resource) => wholes.has(keyOf(resource))));
}

function withPatchesBlurred(found: ReadonlySet<SourceResource>): (resource: SourceResource) => DataMap {
  const patches = groupBy(found, keyOf);
  return (resource) =>
    (resource.renderedFrom || patches.size === 0 ? [] : (patches.get(keyOf(resource)) ?? [])).reduce(
      (object, patch) => blurred(object, { spec: patch.object.spec }) as DataMap,
      resource.object,
    );
}

export function groupIntoClusters(
  resources: readonly SourceResource[],
  { rules, pack: { complete = false } }: Pick<Setup, "rules" | "pack">,
): Clusters {
  const clusterWide = new Set([
    ...CLUSTER_WIDE_KINDS,
    karpenterDeployment.kind,
    ...rules.flatMap(({ types }) => types.flatMap(({ kind, namespaced }) => (namespaced ? [] : kind))),
  ]);
  const isNamespaced = (kind: string): boolean => !clusterWide.has(kind) && !kind.endsWith("Class");
  const patches = patchesAmong(resources);
  const objectOf = withPatchesBlurred(patches);
  const occurrences = resources
    .filter((resource) => !patches.has(resource))
    .map((source, index) => {
      const { kind, name, namespace } = nameOf(source.object);
      const { path, branches } = placeOf(source);
      const segments = [...path, `#${index}`];
      const namespaceFrom = isNamespaced(kind) && !namespace && !complete ? path.slice(0, -1).join("/") : undefined;
      const scope = isNamespaced(kind) ? (namespaceFrom ?? (namespace || "default")) : "";
      const identity = JSON.stringify([kind, scope, name || index]);
      return { source, segments, identity, namespaceFrom, branches };
    });
  // Of two objects in different branches of a template, a cluster gets only one.
  const rivals = rivalPaths(occurrences.filter(({ source }) => !source.mayBeAbsent));
  const withOwners = withOwnersAmong(resources);
  const members = occurrences.flatMap(({ segments, branches, ...rest }) => {
    const object = withOwners(objectOf(rest.source));
    const { rendered, partial, openMaps } = rest.source;
    // Blurring copies maps, which are then no longer those that were marked.
    const marked = patches.size === 0 && object === rest.source.object ? openMaps : undefined;
    const all = [...branches, ...rivalBranches(segments, rivals)];
    return object ? { ...rest, object, rendered, partial, openMaps: marked, branches: all } : [];
  });
  return { members, grouping: groupingOf(members) };
}

function groupingOf(members: readonly Member[]): Grouping<Member> {
  const held = new Map<string, Set<string>>();
  for (const { identity, branches } of members)
    for (const { name } of branches) held.set(name, (held.get(name) ?? new Set<string>()).add(identity));
  const positions = new Map(members.map((member, index) => [member, index]));
  // Only named branches rule a member out for certain, and few members differ in those.
  const named = ({ branches }: Member): Branch[] => branches.filter(({ isNamed }) => isNamed);
  const placeOfMember = memoized((member: Member) => JSON.stringify(named(member)));
  const places = new Map(members.map((member) => [placeOfMember(member), named(member)]));
  const placesNear = rememberRecent((place: string) =>
    [...places].flatMap(([other, branches]) => (diverge(places.get(place) ?? [], branches) ? [] : other)),
  );
  const byPlace = memoized((list: readonly Member[]) => groupBy(list, placeOfMember));
  return {
    near(subject, list) {
      const groups = placesNear(placeOfMember(subject))
        .map((place) => byPlace(list).get(place) ?? [])
        .filter(({ length }) => length > 0);
      if (groups.length === byPlace(list).size) return list;
      return groups.flat().sort((left, right) => (positions.get(left) ?? 0) - (positions.get(right) ?? 0));
    },
    together(subject, other) {
      const parting = diverge(subject.branches, other.branches);
      if (parting) {
        // A finding must not rest on a guess: what the subject's own branch has no copy of may be meant for it too.
        const isGuess = !parting.isNamed && !held.get(parting.name)?.has(other.identity);
        return isGuess ? undefined : false;
      }
      // Two folders that name no namespace may be applied to different ones.
      const [own, others] = [subject.namespaceFrom, other.namespaceFrom];
      if (own !== undefined && others !== undefined && own !== others) return undefined;
      return (!other.partial && !other.source.mayBeAbsent && implies(subject.branches, other.branches)) || undefined;
    },
    viewpoint: ({ branches, namespaceFrom }, isOnNamespaced = false) =>
      JSON.stringify([branches.map(({ name }) => name), isOnNamespaced && namespaceFrom]),
  };
}
