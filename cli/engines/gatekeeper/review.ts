// What Gatekeeper gives a template, and which objects it gives.
import { groupVersionKind, type KubeObject } from "../engine.ts";

/** An audit, like `gator test`, has the empty operation. */
export type Review =
  | { operation: "" | "CREATE"; object: KubeObject; oldObject?: undefined }
  | { operation: "UPDATE"; object: KubeObject; oldObject: KubeObject }
  | { operation: "DELETE"; object?: undefined; oldObject: KubeObject };

export interface Match {
  kinds?: { apiGroups?: string[]; kinds?: string[] }[];
  scope?: "*" | "Cluster" | "Namespaced";
  namespaces?: string[];
  excludedNamespaces?: string[];
}

/** `input.review`. On a deletion, Gatekeeper puts the old object in the place of the new. */
export function reviewInput(review: Review): object {
  const object = review.operation === "DELETE" ? review.oldObject : review.object;
  return {
    uid: "",
    kind: groupVersionKind(object),
    name: object.metadata.name,
    namespace: object.metadata.namespace || undefined,
    operation: review.operation,
    userInfo: {},
    object,
    oldObject: review.oldObject ?? null,
    options: null,
  };
}

interface Tree {
  [key: string]: Tree | KubeObject;
}

/** `data.inventory`. An object with no namespace is filed under the cluster, whatever its kind. */
export function inventoryOf(objects: readonly KubeObject[]): Tree {
  const inventory: Tree = {};
  for (const object of objects) {
    const { name, namespace } = object.metadata;
    const path = [...(namespace ? ["namespace", namespace] : ["cluster"]), object.apiVersion, object.kind];
    path.reduce((tree, key) => (tree[key] ??= Object.create(null)) as Tree, inventory)[name] = object;
  }
  return inventory;
}

function matchesWildcard(pattern: string, name: string): boolean {
  const core = pattern.replace(/^\*|\*$/g, "");
  if (pattern.startsWith("*")) return pattern.endsWith("*") ? name.includes(core) : name.endsWith(core);
  return pattern.endsWith("*") ? name.startsWith(core) : name === core;
}

function matchesObject(
  { kinds = [], scope, namespaces = [], excludedNamespaces = [] }: Match,
  object: KubeObject,
): boolean {
  const { group, kind } = groupVersionKind(object);
  const allows = (names: string[] = [], name: string): boolean =>
    names.length === 0 || names.includes("*") || names.includes(name);
  if (kinds.length > 0 && !kinds.some((entry) => allows(entry.apiGroups, group) && allows(entry.kinds, kind)))
    return false;

  const isNamespace = group === "" && kind === "Namespace";
  const namespace = isNamespace ? object.metadata.name : object.metadata.namespace;
  if (scope === (namespace && !isNamespace ? "Cluster" : "Namespaced")) return false;
  // The namespace lists say nothing about an object outside every namespace.
  if (!namespace) return true;
  const isIn = (patterns: string[]): boolean => patterns.some((pattern) => matchesWildcard(pattern, namespace));
  return (namespaces.length === 0 || isIn(namespaces)) && !isIn(excludedNamespaces);
}

export function matches(match: Match, { object, oldObject }: Review): boolean {
  return [object, oldObject].some((version) => version !== undefined && matchesObject(match, version));
}
