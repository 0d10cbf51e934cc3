export interface KubeObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { readonly name: string; readonly namespace?: string; readonly [field: string]: unknown };
  readonly [field: string]: unknown;
}

export interface EngineFinding {
  rule: string;
  /** The object's position in the list that the engine was given. */
  index: number;
  message: string;
}

/** Whether a rule must be run on the object at that position. Only the engines that are slow leave out the rest. */
export type RequiredPairs = (rule: string, index: number) => boolean;

export interface Engine {
  name: string;
  target: "conftest" | "wasm" | "gatekeeper" | "kyverno" | "kyverno-validating" | "admission" | "schema";
  /** The programs that must be on the PATH. */
  binaries: readonly string[];
  /** It is behind an API server, so it cannot be given an object that the server rejects or prunes. */
  validates?: boolean;
  /** The objects that its policies pass by design, whatever they hold. */
  leavesAlone?(object: KubeObject): boolean;
  /** Judges objects, whose names must differ. Throws unless every policy ran cleanly on every object that it matches. */
  run(distDir: string, objects: readonly KubeObject[], required?: RequiredPairs): Promise<EngineFinding[]>;
}

export const rulePrefix = /^\[([a-z0-9]+(?:-[a-z0-9]+)*)\] /;

/** Holds a message to the contract: one line that starts with `[rule-id] `. */
export function toFinding(message: unknown, index: number): EngineFinding {
  const rule = typeof message === "string" && !/[\r\n]/.test(message) ? rulePrefix.exec(message)?.[1] : undefined;
  if (rule === undefined) {
    throw new Error(`Object ${index}: not one line that starts with "[rule-id] ": ${JSON.stringify(message)}`);
  }
  return { rule, index, message: message as string };
}

/** Engines that take many objects at once tell them apart only by name. */
export function indexByName(objects: readonly KubeObject[]): (name: unknown) => number {
  const indexes = new Map<unknown, number>(objects.map((object, index) => [object.metadata.name, index]));
  if (indexes.size < objects.length) throw new Error("Each object needs a name of its own.");
  return (name) => {
    const index = indexes.get(name);
    if (index === undefined) throw new Error(`The engine reported on an unknown object: ${JSON.stringify(name)}`);
    return index;
  };
}

export function groupVersionKind({ apiVersion, kind }: KubeObject): Record<"group" | "version" | "kind", string> {
  const slash = apiVersion.indexOf("/");
  return { group: apiVersion.slice(0, Math.max(slash, 0)), version: apiVersion.slice(slash + 1), kind };
}

/** For the objects of one cluster, where kinds and namespaces may share a name. */
export function indexByIdentity(objects: readonly KubeObject[]) {
  return ({ kind, name, namespace }: { kind?: unknown; name?: unknown; namespace?: unknown }): number => {
    const index = objects.findIndex(
      ({ metadata, ...object }) =>
        object.kind === kind &&
        metadata.name === name &&
        (metadata.namespace ?? "default") === (namespace || "default"),
    );
    if (index < 0) throw new Error(`The engine reported on an unknown object: ${kind} ${name}`);
    return index;
  };
}
