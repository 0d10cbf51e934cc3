// Where in a model a field of a given name lives.
import { entryOf, isList, type Data, type Path } from "../ir/data.ts";
import type { Model, ObjectModel } from "../ir/model.ts";
import { memoized } from "../ir/traverse.ts";
import { EACH } from "./wording.ts";

export interface Home {
  readonly path: Path;
  readonly model: Model;
}

/** Every field below the model, outside maps, and the model itself. */
export function descendants(model: Model, path: Path = []): Home[] {
  if (model.type === "list") return [{ path, model }, ...descendants(model.items, [...path, EACH])];
  const fields = model.type === "object" ? Object.entries(model.fields) : [];
  return [{ path, model }, ...fields.flatMap(([name, field]) => descendants(field, [...path, name]))];
}

export const homesByName = memoized((root: ObjectModel): ReadonlyMap<string, readonly Home[]> => {
  const homes = new Map<string, Home[]>();
  for (const home of descendants(root)) {
    const name = home.path.at(-1);
    if (typeof name === "string") homes.set(name, [...(homes.get(name) ?? []), home]);
  }
  return homes;
});

export function sharedSteps(place: Path, home: Path): number {
  const parts = place.findIndex((step, index) => home[index] !== (typeof step === "number" ? EACH : step));
  return parts === -1 ? place.length : parts;
}

/**
 * The homes that a field written in the object at `place` may have slipped from, nearest first.
 * A list beside it is no such home: the name of a subnet term has nothing to do with the name of an image term.
 */
export function homesNear(root: ObjectModel, place: Path, name: string): (Home & { steps: number })[] {
  return (homesByName(root).get(name) ?? [])
    .map((home) => ({ home, shared: sharedSteps(place, home.path) }))
    .filter(({ home, shared }) => shared === place.length || !home.path.includes(EACH, shared))
    .map(({ home: { path, model }, shared }) => ({
      model,
      path: [...place.slice(0, shared), ...path.slice(shared)],
      steps: place.length + path.length - 2 * shared,
    }))
    .sort((left, right) => left.steps - right.steps);
}

export function dataAt(root: Data | undefined, path: Path): Data | undefined {
  return path.reduce<Data | undefined>(
    (data, step) => (typeof step === "string" ? entryOf(data, step) : isList(data) ? data[step] : undefined),
    root,
  );
}
