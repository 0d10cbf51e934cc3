// How plain functions read objects. They can ask the DSL, so that what a view or a condition knows is written once.
import { NODE, type Condition, type HasValue } from "../../../codegen/dsl/conditions.ts";
import type { View } from "../../../codegen/dsl/index.ts";
import { compileCondition, compileValue } from "../../../codegen/evaluate/closures.ts";
import { createContext, slotOf, type Result, type Truth } from "../../../codegen/evaluate/context.ts";
import { entryOf, isList, isMap, Unknown, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { RESOURCE } from "../../../codegen/ir/nodes.ts";

/** Reads a value with the model's defaults. */
export function reader<Shape>(view: View<Shape>, pick: (shape: Shape) => HasValue): (object: DataMap) => Result {
  let read: ReturnType<typeof compileValue> | undefined;
  return (object) => (read ??= compileValue(pick(view.open(RESOURCE))[NODE]))(createContext({ object }));
}

export function tester<Shape>(view: View<Shape>, build: (shape: Shape) => Condition): (object: DataMap) => Truth {
  const test = pairTester(view, view, build);
  return (object) => test(object, object);
}

const OTHER = "other";

export function pairTester<Own, Other>(
  ownView: View<Own>,
  otherView: View<Other>,
  build: (own: Own, other: Other) => Condition,
): (own: DataMap, other: DataMap) => Truth {
  let test: ReturnType<typeof compileCondition> | undefined;
  return (object, other) => {
    test ??= compileCondition(build(ownView.open(RESOURCE), otherView.open({ kind: "variable", name: OTHER }))[NODE]);
    const context = createContext({ object });
    context.variables[slotOf(OTHER)] = other;
    return test(context);
  };
}

export function holdsUnknown(data: Data | undefined): boolean {
  if (data instanceof Unknown) return true;
  return typeof data === "object" && data !== null && Object.values(data).some(holdsUnknown);
}

/** The maps in a list. Of related objects, those that are certainly in the cluster. */
export function mapsIn(list: Data | undefined): DataMap[] {
  return isList(list) ? list.filter(isMap) : [];
}

export function entriesOf(map: Data | undefined): [string, Data | undefined][] {
  return isMap(map) ? Object.entries(map) : [];
}

export function valueAt(data: Data | undefined, ...keys: string[]): Data | undefined {
  return keys.reduce<Data | undefined>(entryOf, data);
}

export function textAt(data: Data | undefined, ...keys: string[]): string | undefined {
  const value = valueAt(data, ...keys);
  return typeof value === "string" ? value : undefined;
}

export function numberAt(map: Data | undefined, key: string): number | undefined {
  const value = entryOf(map, key);
  return typeof value === "number" ? value : undefined;
}
