// Reads what the API server and the controllers write into an object.
import { entryOf, isList, isMap, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { NODE_POOL_LABEL } from "../../../karpenter/scheduling/labels.ts";
import type { StatusCondition } from "../../../karpenter/status/conditions.ts";
import { mapsIn, numberAt, textAt, valueAt } from "../objects/reading.ts";

export const nameIn = ({ metadata }: DataMap): string => textAt(metadata, "name") ?? "";

/** Of a node or a claim. */
export const poolNameOf = ({ metadata }: DataMap): string | undefined => textAt(metadata, "labels", NODE_POOL_LABEL);

export function fullName(object: DataMap): string {
  return [textAt(object.metadata, "namespace"), nameIn(object)].filter(Boolean).join("/");
}

/** Text with no zone is left out, since it would be read in the zone of this machine. */
export function timeAt(data: Data | undefined, ...keys: string[]): number | undefined {
  const text = textAt(data, ...keys) ?? "";
  const time = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/.test(text) ? Date.parse(text) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

export function latest(times: readonly (number | undefined)[]): number | undefined {
  return times.reduce((last, time) => (last === undefined || (time ?? last) > last ? time : last), undefined);
}

export const conditionsOf = memoized(({ metadata, status }: DataMap): StatusCondition[] => {
  const [written, generation = 0] = [entryOf(status, "conditions"), numberAt(metadata, "generation")];
  return (isList(written) ? written : []).flatMap((each, index) => {
    const [type, state, reason = "", message = ""] = ["type", "status", "reason", "message"].map((key) =>
      textAt(each, key),
    );
    if (type === undefined || state === undefined) return [];
    const isStale = (numberAt(each, "observedGeneration") ?? generation) < generation;
    return { type, status: state, reason, message, since: timeAt(each, "lastTransitionTime"), isStale, index };
  });
});

/** The last moment at which the object is known to have been written. */
export function lastWritten(object: DataMap): number | undefined {
  const { kind, metadata, spec, status, series } = object;
  return latest([
    timeAt(metadata, "creationTimestamp"),
    // A pod's is the end of its grace period, which may lie ahead.
    kind === "Pod" ? undefined : timeAt(metadata, "deletionTimestamp"),
    timeAt(spec, "renewTime"),
    timeAt(series, "lastObservedTime"),
    ...["lastTimestamp", "deprecatedLastTimestamp", "eventTime"].map((key) => timeAt(object, key)),
    ...mapsIn(entryOf(status, "conditions")).flatMap((each) =>
      ["lastTransitionTime", "lastHeartbeatTime"].map((key) => timeAt(each, key)),
    ),
  ]);
}

export interface ClusterEvent {
  readonly type: string;
  readonly reason: string;
  readonly message: string;
  /** The controller that reported it. */
  readonly from: string;
  readonly about: { readonly kind: string; readonly namespace: string; readonly name: string; readonly uid: string };
  readonly at?: number;
}

/** In either of its two APIs. */
export function eventOf(object: DataMap): ClusterEvent | undefined {
  if (object.kind !== "Event" || !/^(?:v1$|events\.k8s\.io\/)/.test(String(object.apiVersion))) return undefined;
  const first = (...paths: string[]): string =>
    paths.map((path) => textAt(object, ...path.split("."))).find(Boolean) ?? "";
  const subject = [object.involvedObject, object.regarding].find(isMap);
  const [kind = "", namespace = "", name = "", uid = ""] = ["kind", "namespace", "name", "uid"].map((key) =>
    textAt(subject, key),
  );
  return {
    type: first("type"),
    reason: first("reason"),
    message: first("message", "note"),
    from: first("reportingComponent", "reportingController", "source.component", "deprecatedSource.component"),
    about: { kind, namespace, name, uid },
    at: lastWritten(object),
  };
}

export function isOwnedBy({ metadata }: DataMap, kind: string): boolean {
  return mapsIn(entryOf(metadata, "ownerReferences")).some((owner) => owner.kind === kind);
}

export const isDeleting = ({ metadata }: DataMap): boolean => valueAt(metadata, "deletionTimestamp") !== undefined;
