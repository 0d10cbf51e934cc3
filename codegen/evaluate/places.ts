// Retraces a condition that held, to find where in the resource to show it.
import type { Path } from "../ir/data.ts";
import { RESOURCE, type Condition, type Detail, type Value } from "../ir/nodes.ts";
import { usesKind } from "../ir/pattern.ts";
import type { RuleBody } from "../ir/rule.ts";
import { compileCondition, compileValue, iterate, runNative, type Context } from "./closures.ts";
import { markedOffset } from "./regexes.ts";

export interface Place extends Detail {
  readonly path: Path;
}

type Paths = Readonly<Record<string, Path>>;

export function findPlaces({ condition, at }: RuleBody, context: Context): Place[] {
  const paths = { [RESOURCE.name]: [] };
  const found = placesOf(condition, context, paths);
  const places = found.length > 0 ? found : [{ path: pathOf(at, context, paths) }];
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

function placesOf(node: Condition, context: Context, paths: Paths): Place[] {
  const ifTrue = (condition: Condition, scope = paths): Place[] =>
    compileCondition(condition)(context) ? placesOf(condition, context, scope) : [];

  switch (node.kind) {
    case "all":
      for (const part of node.conditions.toReversed()) {
        const places = placesOf(part, context, paths);
        if (places.length > 0) return places;
      }
      return [];
    case "any":
      return node.conditions.flatMap((option) => ifTrue(option));
    case "named":
      return placesOf(node.condition, context, paths);
    case "located": {
      const places = node.finder ? ifTrue(node.finder) : placesOf(node.condition, context, paths);
      return places.length > 0 ? places : [{ path: pathOf(node.at, context, paths) }];
    }
    case "some": {
      const collection = pathOf(node.of, context, paths);
      const places: Place[] = [];
      iterate(node, context, (step) => {
        const member = [...collection, step];
        places.push(...ifTrue(node.condition, { ...paths, [node.item]: member, [node.key ?? node.item]: member }));
        return false;
      });
      return places;
    }
    case "matches": {
      if (!usesKind(node.pattern, "mark")) return [];
      const hole = node.hole && (compileValue(node.hole)(context) as string);
      const offset = markedOffset(node.pattern, hole, compileValue(node.of)(context) as string);
      return [{ path: pathOf(node.of, context, paths), offset }];
    }
    case "native": {
      const base = node.args[0] ? pathOf(node.args[0], context, paths) : [];
      return (runNative(node, context) ?? []).map((detail) => ({ ...detail, path: [...base, ...(detail.path ?? [])] }));
    }
    default:
      return [];
  }
}

/** Where the value is written, or would be. For a computed value, where its first input is. */
function pathOf(value: Value, context: Context, paths: Paths): Path {
  const follow = (next: Value): Path => pathOf(next, context, paths);
  switch (value.kind) {
    case "variable":
      return paths[value.name] ?? [];
    case "literal":
      return [];
    case "field":
      return [...follow(value.of), value.key];
    case "lookup": {
      const key = compileValue(value.key)(context);
      return typeof key === "string" ? [...follow(value.of), key] : follow(value.of);
    }
    case "orElse": {
      const fellBack = compileValue(value.of)(context) === undefined && value.fallback.kind !== "literal";
      return follow(fellBack ? value.fallback : value.of);
    }
    case "choose": {
      const isOtherwise = !compileCondition(value.condition)(context) && value.otherwise.kind !== "literal";
      return follow(isOtherwise ? value.otherwise : value.then);
    }
    case "arithmetic":
      return follow(value.left);
    case "convert":
    case "capture":
    case "findAll":
    case "sum":
    case "namedValue":
      return follow(value.of);
  }
}
