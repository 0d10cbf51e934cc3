// The objects of one running cluster, indexed once for all the rules that read their status.
import {
  any,
  native,
  related,
  type Cluster,
  type Condition,
  type Detail,
  type Resource,
} from "../../../codegen/dsl/index.ts";
import { isList, isMap, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { groupBy } from "../../../codegen/ir/group-by.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import {
  autoModeNodeClass,
  coreEvent,
  disruptionBudget,
  event,
  lease,
  node,
  nodeClaimV1,
  nodeClassV1,
  nodePoolV1,
  objectsOf,
  pod,
} from "../../resources/index.ts";
import { mapsIn, textAt } from "../objects/reading.ts";
import { NEIGHBOURS, type Neighbours } from "../scheduling/model/fleet.ts";
import { eventOf, lastWritten, latest, nameIn, type ClusterEvent } from "./reading.ts";

export const LIVE_OBJECTS = objectsOf(
  ...[nodePoolV1, nodeClassV1, autoModeNodeClass, nodeClaimV1],
  ...[node, pod, disruptionBudget, coreEvent, event, lease],
);

export class Dump {
  /** The newest time in it. The clock is never read, so a dump gets the same verdict on any day. */
  readonly now: number | undefined;
  /** The newest last. */
  readonly events: readonly ClusterEvent[];
  readonly #byKind: ReadonlyMap<unknown, readonly DataMap[]>;
  readonly #byName = new Map<string, DataMap>();

  constructor(
    objects: readonly DataMap[],
    readonly near: Neighbours,
    readonly cluster: Cluster,
  ) {
    this.now = latest(objects.map(lastWritten));
    this.#byKind = groupBy(objects, ({ kind }) => kind);
    this.events = objects
      .flatMap((each) => eventOf(each) ?? [])
      .sort((left, right) => (left.at ?? 0) - (right.at ?? 0));
    for (const each of objects) this.#byName.set(`${String(each.kind)} ${nameIn(each)}`, each);
  }

  all({ kind }: { readonly kind: string }): readonly DataMap[] {
    return this.#byKind.get(kind) ?? [];
  }

  /** For a kind that has no namespace. */
  named(kind: string | undefined, name: string | undefined): DataMap | undefined {
    return kind && name ? this.#byName.get(`${kind} ${name}`) : undefined;
  }

  /** The node class that a pool's template or a claim refers to. */
  classOf(spec: Data | undefined): DataMap | undefined {
    return this.named(textAt(spec, "nodeClassRef", "kind"), textAt(spec, "nodeClassRef", "name"));
  }
}

const dumpsOf = memoized<readonly Data[], Map<Cluster, Dump>>(() => new Map());

/** Objects of one cluster are given the same list, so they share a dump and all that is derived from it. */
export function sharedDump(objects: readonly Data[], near: Neighbours, cluster: Cluster): Dump {
  const known = dumpsOf(objects);
  const dump = known.get(cluster) ?? new Dump(mapsIn(objects), near, cluster);
  known.set(cluster, dump);
  return dump;
}

/** Each detail's message follows the rule's own. Its path starts at the object. */
export type Diagnose = (object: DataMap, dump: Dump) => readonly Detail[];

const NEEDS = "the status of a running cluster's objects";

/** A rule's message, and its only form. No engine can run it, so no policy ever refuses a status update. */
export function diagnosis(
  message: string,
  diagnose: Diagnose,
): { message: string; exactly: (resource: Resource, cluster: Cluster) => Condition } {
  const exactly = (resource: Resource, cluster: Cluster): Condition => {
    const whole = resource.as(lease);
    const lookups = [LIVE_OBJECTS, ...Object.values(NEIGHBOURS)].map((each) => related<unknown>(each));
    const found = native(NEEDS, [whole, ...lookups], ([object, objects, ...lists], { partial }) => {
      if (partial || !isMap(object) || !isList(objects)) return [];
      const near = Object.fromEntries(Object.keys(NEIGHBOURS).map((name, index) => [name, lists[index] ?? []]));
      return diagnose(object, sharedDump(objects, near as Neighbours, cluster)).map(({ path, message: more }) => ({
        path,
        message: `${message} ${more}`,
      }));
    });
    // A manifest has neither, and is spared the look-ups.
    return any(whole.status.isPresent(), whole.metadata.deletionTimestamp.isPresent())
      .named("is_live")
      .and(found)
      .named("dump_shows_fault");
  };
  return { message, exactly };
}
