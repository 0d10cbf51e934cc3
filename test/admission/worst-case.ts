// Objects that are as costly to judge as a cluster allows. The scripts in them are text, and are never run.
import type { ListModel, Model } from "../../codegen/ir/model.ts";

export const LARGEST_USER_DATA = 16_384;

/** What to fill user data with: the most lines, the most words, and the most of what rules look for. */
export const FILLINGS = [
  "\n",
  "a ",
  '--a\nContent-Type: text/x-shellscript; boundary="a"\n\n',
  "/etc/eks/bootstrap.sh a --kubelet-extra-args '--node-labels=a=b,c=d --register-with-taints=a=b:NoSchedule'\n",
  '[settings.kubernetes]\n"a" = "b"\n',
];

export function filled(text: string, filling: string, bytes = LARGEST_USER_DATA): string {
  const room = Math.max(bytes - Buffer.byteLength(text), 0);
  return (
    text +
    Buffer.alloc(room, filling || " ")
      .toString()
      .replace(/\uFFFD$/, "")
  );
}

/** How long to make a list that is inside so many others. */
export type Shape = (model: ListModel, depth: number) => number;

/** Every list at its limit or, if it has none, at a length that no cluster needs. */
export const wide: Shape = ({ maxSize }, depth) => maxSize ?? [50, 20, 10][depth] ?? 5;

/** Long lists of text alone, as when a requirement names instance types one by one. */
export const long: Shape = ({ items, maxSize = Infinity }) => (items.type === "string" ? Math.min(maxSize, 300) : 1);

/** Kubernetes takes one value in the first, and the others are not modelled. */
const isFixed = (key: string, model: Model | undefined) => key === "matchFields" || key === "metadata" || !model;

/** Kubernetes refuses two containers with one name, and two spread constraints with one key. */
function copyOf(item: unknown, position: number): unknown {
  const key = ["name", "topologyKey"].find((each) => typeof Object(item)[each] === "string");
  return key ? { ...Object(item), [key]: `${Object(item)[key]}${position}` } : item;
}

/** The value with each list that has items grown by repeating them. */
export function maximal(value: unknown, model: Model, shape: Shape, depth = 0): unknown {
  if (model.type === "list" && Array.isArray(value) && value.length > 0) {
    const items = value.map((item) => maximal(item, model.items, shape, depth + 1));
    const length = Math.max(shape(model, depth), items.length);
    return Array.from({ length }, (_, position) => items[position] ?? copyOf(items[position % items.length], position));
  }
  if (model.type !== "object" || typeof value !== "object" || value === null) return value;
  // A bound takes one value.
  const isBound = /^(?:Gt|Lt)/.test(Object(value).operator);
  const entries = Object.entries(value).map(([key, field]) => [
    key,
    isBound || isFixed(key, model.fields[key]) ? field : maximal(field, model.fields[key]!, shape, depth),
  ]);
  return Object.fromEntries(entries);
}
