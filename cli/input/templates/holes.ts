import { COLLECTION_STYLE, EVENT_ID, SCALAR_STYLE } from "js-yaml/browser";
import { type Data, isList, type Path } from "../../../codegen/ir/data.ts";
import { type Excerpt, lastAtMost } from "../excerpt.ts";
import { lineAt } from "../lines.ts";
import { childOf, Layout } from "../yaml/layout.ts";
import { type Place, setEntry } from "../yaml/parse.ts";
import type { Hole } from "./mask.ts";

const filler = "{{template}}";

interface Entries {
  readonly steps: readonly (readonly [Path[number], Place])[];
  readonly origins: readonly number[];
}

function isBlockCollection({ node }: Place): boolean {
  return node.type !== EVENT_ID.SCALAR && node.style === COLLECTION_STYLE.BLOCK;
}

/** Whether lines with this indentation could be, or go on with, the value of an entry in that column. */
function couldContinue({ node }: Place, column: number, indent: number | undefined): boolean {
  if (indent !== undefined && indent > column) return true;
  if (node.type !== EVENT_ID.SCALAR) return indent === undefined;
  if (node.style === SCALAR_STYLE.LITERAL_BLOCK || node.style === SCALAR_STYLE.FOLDED_BLOCK)
    return indent === undefined;
  return node.valueStart < 0 && (indent ?? column) === column;
}

/** Parses a masked document, and puts a placeholder into every map, list and value that a hole could add to. */
export function parseWithHoles(document: Excerpt, holes: readonly Hole[]): Data {
  const { parsed, places } = new Layout(document);
  const { source } = parsed;
  const sorted = new Map<Data, Entries>();
  const entriesOf = (collection: Data): Entries => {
    const known = sorted.get(collection);
    if (known) return known;
    const steps = [...(places.get(collection) ?? [])].sort(([, a], [, b]) => a.at - b.at);
    const entries = { steps, origins: steps.map(([, place]) => source.origin(place.at)) };
    sorted.set(collection, entries);
    return entries;
  };

  const fill = (collection: Data, { node }: Place, hole: Hole): void => {
    if (node.type === EVENT_ID.SCALAR) return;
    // The builder made these, and nothing else holds them yet.
    const put = (step: Path[number]): void => setEntry(collection as Record<string, Data>, String(step), filler);
    const column = node.start - lineAt(source.text, node.start).start;
    const { steps, origins } = entriesOf(collection);
    const before = lastAtMost(origins, hole.origin);
    const indent = hole.indent ?? column;
    const amongEntries = before < 0 || (indent < column && before < steps.length - 1);
    if (indent === column || amongEntries) put(isList(collection) ? steps.length : filler);

    const [step, place] = steps[before] ?? [];
    if (step === undefined || !place || (indent < column && !amongEntries)) return;
    const child = childOf(collection, step);
    if (!isBlockCollection(place)) {
      if (couldContinue(place, column, hole.indent)) put(step);
    } else if (child !== filler) fill(child, place, hole);
  };

  for (const hole of holes) if (parsed.root) fill(parsed.value, parsed.root, hole);
  return parsed.value;
}
