import { isDeepStrictEqual } from "node:util";
import {
  type AliasEvent,
  EVENT_ID,
  getScalarValue,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from "js-yaml/browser";
import { type Data, isList, isMap, overwrittenKeys, type Path } from "../../../codegen/ir/data.ts";
import type { Excerpt } from "../excerpt.ts";
import { limits } from "../limits.ts";
import { YamlError } from "./error.ts";
import { type Events, eventsOf, tooDeep } from "./events.ts";
import { resolvePlain, resolveTagged } from "./scalars.ts";

const MOST_REPEATS = 20;

type NodeEvent = ScalarEvent | SequenceEvent | MappingEvent;

/** Where an entry of a map or list is written. */
export interface Place {
  /** The index of the key, or of a list's item. */
  readonly at: number;
  /** The value, with an alias followed to its anchor. */
  readonly node: NodeEvent;
}

/** For each map and list, the places of its entries. */
export type Places = Map<Data, Map<Path[number], Place>>;

export interface Parsed {
  readonly value: Data;
  readonly source: Excerpt;
  readonly root: Place | undefined;
}

interface Anchor {
  readonly value: Data;
  readonly node: NodeEvent;
  readonly size: number;
  readonly height: number;
}

/** Plain assignment would take a `__proto__` key for the prototype. */
export function setEntry(map: Record<string, Data>, key: string, value: Data): void {
  if (key !== "__proto__") map[key] = value;
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}

export function tagOf(text: string, node: NodeEvent): string | undefined {
  return node.tagStart < 0 ? undefined : text.slice(node.tagStart, node.tagEnd);
}

/** The index of a node's first character, or -1 for a value that is left out. */
function startOf(event: NodeEvent | AliasEvent): number {
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
  if (event.type !== EVENT_ID.SCALAR) return event.start;
  const quoted = event.style === SCALAR_STYLE.SINGLE_QUOTED || event.style === SCALAR_STYLE.DOUBLE_QUOTED;
  return event.valueStart + (quoted ? -1 : Math.max(0, event.indent));
}

/** Turns events into the value that kubectl would send. */
class Builder {
  private readonly anchors = new Map<string, Anchor>();
  private readonly text: string;
  /** The first event opens the document. */
  private cursor = 1;
  /** Characters and nodes so far with aliases expanded, and the part that aliases added. */
  private size = 0;
  private aliased = 0;
  private deepest = 0;

  constructor(
    private readonly input: Events,
    private readonly places: Places | undefined,
  ) {
    this.text = input.source.text;
  }

  build(): Parsed {
    const first = this.peek();
    const value = first ? this.value(first, 0) : null;
    return { value, source: this.input.source, root: first && this.place(first, first, 0) };
  }

  /** The next node of the open collection, if it has one. */
  private peek(): NodeEvent | AliasEvent | undefined {
    const event = this.input.events[this.cursor];
    return event?.type === EVENT_ID.POP || event?.type === EVENT_ID.DOCUMENT ? undefined : event;
  }

  private fail(message: string, event: NodeEvent | AliasEvent, refusedBy: YamlError["refusedBy"]): never {
    throw new YamlError(message, this.input.source.origin(Math.max(0, startOf(event))), refusedBy);
  }

  private anchorOf(alias: AliasEvent): Anchor {
    const name = this.text.slice(alias.anchorStart, alias.anchorEnd);
    return this.anchors.get(name) ?? this.fail(`the alias *${name} has no finished anchor before it`, alias, "syntax");
  }

  private place(label: NodeEvent | AliasEvent, value: NodeEvent | AliasEvent, otherwise: number): Place {
    const at = startOf(label);
    return { at: at < 0 ? otherwise : at, node: value.type === EVENT_ID.ALIAS ? this.anchorOf(value).node : value };
  }

  private value(event: NodeEvent | AliasEvent, depth: number): Data {
    this.cursor++;
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    if (event.anchorStart < 0) return this.node(event, depth);
    const { size, deepest } = this;
    this.deepest = depth;
    const value = this.node(event, depth);
    const anchor = { value, node: event, size: this.size - size, height: this.deepest - depth };
    this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), anchor);
    this.deepest = Math.max(deepest, this.deepest);
    return value;
  }

  private alias(event: AliasEvent, depth: number): Data {
    const anchor = this.anchorOf(event);
    this.size += anchor.size;
    this.aliased += anchor.size;
    if (this.aliased > Math.min(limits.aliasCharacters, limits.aliasGrowth * this.text.length)) {
      this.fail(`aliases expand past the limit of ${limits.aliasGrowth} times the document, or 16 MiB`, event, "limit");
    }
    this.descend(event, depth + anchor.height);
    return anchor.value;
  }

  private descend(event: NodeEvent | AliasEvent, depth: number): void {
    if (depth > limits.depth) this.fail(tooDeep, event, "limit");
    if (depth > this.deepest) this.deepest = depth;
  }

  private node(event: NodeEvent, depth: number): Data {
    this.size++;
    if (event.type === EVENT_ID.SCALAR) return this.scalar(event);
    this.descend(event, depth + 1);
    const value = event.type === EVENT_ID.MAPPING ? this.map(event, depth + 1) : this.list(event, depth + 1);
    this.cursor++;
    return value;
  }

  private scalar(event: ScalarEvent): Data {
    const text = getScalarValue(this.text, event);
    this.size += text.length;
    const tag = tagOf(this.text, event);
    if (tag === undefined && event.style !== SCALAR_STYLE.PLAIN) return text;
    const value = tag === undefined ? resolvePlain(text) : resolveTagged(tag, text);
    if (typeof value === "number" && !Number.isFinite(value)) this.fail(`JSON has no ${text}`, event, "kubectl");
    return value;
  }

  private placesOf(collection: Data): Map<Path[number], Place> | undefined {
    return this.places?.set(collection, new Map()).get(collection);
  }

  private list(event: SequenceEvent, depth: number): Data {
    const list: Data[] = [];
    const places = this.placesOf(list);
    for (let item = this.peek(); item; item = this.peek()) {
      places?.set(list.length, this.place(item, item, event.start));
      list.push(this.value(item, depth));
    }
    // A list that has grown keeps room for 16 more items, and a copy does not.
    return places ? list : list.slice();
  }

  private map(event: MappingEvent, depth: number): Data {
    const map: Record<string, Data> = {};
    const places = this.placesOf(map);
    let hasMerged = false;
    for (let keyEvent = this.peek(); keyEvent; keyEvent = this.peek()) {
      const key = this.value(keyEvent, depth);
      if (typeof key === "object") this.fail("a key must be text, a number or a boolean", event, "kubectl");
      const valueEvent = this.peek() ?? this.fail("a key has no value", keyEvent, "syntax");
      const value = this.value(valueEvent, depth);
      if (key === "<<" && keyEvent.type === EVENT_ID.SCALAR && keyEvent.style === SCALAR_STYLE.PLAIN) {
        this.merge(map, value, keyEvent);
        hasMerged = true;
      } else {
        if (!hasMerged && Object.hasOwn(map, String(key)) && !isDeepStrictEqual(map[String(key)], value)) {
          overwrittenKeys.set(map, [
            ...new Set([...(overwrittenKeys.get(map) ?? []).slice(0, MOST_REPEATS), String(key)]),
          ]);
        }
        setEntry(map, String(key), value);
        places?.set(String(key), this.place(keyEvent, valueEvent, event.start));
      }
    }
    return map;
  }

  /** Unlike the YAML standard, kubectl lets a merge overwrite the keys above it. */
  private merge(map: Record<string, Data>, value: Data, key: ScalarEvent): void {
    for (const merged of isList(value) ? value.toReversed() : [value]) {
      if (!isMap(merged)) this.fail("only maps can be merged with <<", key, "kubectl");
      for (const [name, entry] of Object.entries(merged)) setEntry(map, name, entry ?? null);
      for (const [name, place] of this.places?.get(merged) ?? []) this.places?.get(map)?.set(name, place);
    }
  }
}

/** Reads one document, and fills `places` if given. Throws a `YamlError`. */
export function parse(document: Excerpt, places?: Places): Parsed {
  return new Builder(eventsOf(document), places).build();
}
