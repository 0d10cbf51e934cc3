import type { Loop, Value } from "../ir/nodes.ts";

let depth = 0;

/**
 * Builds the body of a loop. Variables are numbered by how deep they nest, so equal source gives equal IR,
 * and are named after the collection, so generated code says `taint` for an item of `taints`.
 */
export function withLoop<Result>(of: Value, over: "list" | "map", body: (loop: Loop) => Result): Result {
  depth++;
  try {
    return body(
      over === "list" ? { of, item: `${itemName(of)}#${depth}` } : { of, item: `value#${depth}`, key: `key#${depth}` },
    );
  } finally {
    depth--;
  }
}

/** To be called later, when it still names its variables as it would now. */
export function atThisDepth<Result>(build: () => Result): () => Result {
  const own = depth;
  return () => {
    const outer = depth;
    depth = own;
    try {
      return build();
    } finally {
      depth = outer;
    }
  };
}

function itemName(collection: Value): string {
  if (collection.kind === "related") return collection.types[0]?.kind ?? "other";
  if (collection.kind === "orElse") return itemName(collection.of);
  const name = collection.kind === "field" ? collection.key : "label" in collection ? collection.label.name : "";
  return /([A-Z]?[a-z]+)s$/.exec(name)?.[1]?.toLowerCase() ?? "item";
}
