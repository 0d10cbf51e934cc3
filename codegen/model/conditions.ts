// Faults against a model, as conditions for rules.
import { any, NODE, type Condition } from "../dsl/conditions.ts";
import { entriesAt, model } from "../dsl/model.ts";
import { Term } from "../dsl/terms.ts";
import { native } from "../dsl/values.ts";
import type { Resource } from "../dsl/views.ts";
import type { DataMap } from "../ir/data.ts";
import type { ModelFaultKind } from "../ir/model.ts";
import { BATCH, rememberRecent } from "../ir/recent.ts";
import type { ResourceType } from "../ir/rule.ts";
import { memoized } from "../ir/traverse.ts";
import type { Cluster } from "../ir/versions.ts";
import type { ModelFault } from "./fault.ts";
import { descendants } from "./homes.ts";
import { releaseOf } from "./release.ts";
import { validate } from "./validate.ts";

type FindFaults = (object: DataMap, partial: boolean) => readonly ModelFault[];

export interface ModelConditions {
  /** Only the checker can run it. */
  hasFault(kind: ModelFaultKind, resource: Resource, cluster: Cluster): Condition;
  /** The fault `retired`, for every engine. */
  hasRetiredField(resource: Resource): Condition;
}

export function modelConditions(types: readonly ResourceType[]): ModelConditions {
  // An object is validated once for all the rules.
  const finderFor = memoized((cluster: Cluster): FindFaults => {
    const release = releaseOf(cluster);
    const finder = (partial: boolean): ((object: DataMap) => readonly ModelFault[]) =>
      rememberRecent((object) => {
        const type = types.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind);
        const relatives = types.filter((other) => other !== type);
        return type ? validate({ object, partial, type, relatives, release }) : [];
      }, BATCH);
    const [inWhole, inPart] = [finder(false), finder(true)];
    return (object, partial) => (partial ? inPart : inWhole)(object);
  });

  function hasFault(kind: ModelFaultKind, resource: Resource, cluster: Cluster): Condition {
    const findFaults = finderFor(cluster);
    const whole = new Term(resource[NODE], model.object({}));
    return native("the full resource model", [whole], ([object], { partial }) =>
      findFaults(object as DataMap, partial)
        .filter((fault) => fault.kind === kind)
        .map(({ path, message }) => ({ path, message })),
    );
  }

  function hasRetiredField(resource: Resource): Condition {
    const perObject = types.flatMap((type) =>
      descendants(type.model).flatMap(({ path, model: described }) => {
        const names = described.type === "object" ? Object.keys(described.retired ?? {}) : [];
        if (names.length === 0) return [];
        // Testing the keys finds a field whose value is still a placeholder.
        const isWritten = entriesAt(resource, path.map(String)).some((key, value) => key.isOneOf(names).at(value));
        return [resource.is({ types: [type], open: () => undefined }).and(isWritten)];
      }),
    );
    return any(...perObject);
  }

  return { hasFault, hasRetiredField };
}
