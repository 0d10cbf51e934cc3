// Conditions that put user data through the model's parsers.
import { native, type Condition, type Detail, type Term, type Text } from "../../../codegen/dsl/index.ts";
import { Unknown, type Data } from "../../../codegen/ir/data.ts";
import { maskPlaceholders } from "../../../codegen/ir/placeholders.ts";
import { parseNodeConfigs } from "../../../karpenter/user-data/node-config.ts";
import type { Parsed } from "../../../karpenter/user-data/shapes.ts";
import { parseToml } from "../../../karpenter/user-data/toml.ts";
import type { ParsedYaml } from "../../../karpenter/user-data/yaml.ts";
import { boundaryOf } from "./mime.ts";

type Find<Document> = (parsed: Document, beside: unknown) => Detail[];

/** The model sees an unknown value as a masked one. */
function masked(data: Data = null): unknown {
  return JSON.parse(JSON.stringify(data, (_, value: unknown) => (value instanceof Unknown ? "__" : value)));
}

export function inToml(userData: Text, find: Find<Parsed>, ...beside: Term[]): Condition {
  return native("a TOML parser", [userData, ...beside], ([text, other]) =>
    find(parseToml(maskPlaceholders(String(text))), masked(other)),
  );
}

/** Several rules ask for the same text in a row. */
let latest: { userData: string; boundary: unknown; configs: ParsedYaml[] } | undefined;

export function readNodeConfigs(userData: unknown, boundary?: unknown): ParsedYaml[] {
  if (typeof userData !== "string") return [];
  if (latest?.userData !== userData || latest.boundary !== boundary) {
    const configs = parseNodeConfigs(userData, typeof boundary === "string" ? boundary : undefined, maskPlaceholders);
    latest = { userData, boundary, configs };
  }
  return latest.configs;
}

export function inNodeConfigs(userData: Text, find: Find<ParsedYaml>, ...beside: Term[]): Condition {
  return native("a YAML parser", [userData, boundaryOf(userData), ...beside], ([text, boundary, other]) =>
    readNodeConfigs(text, boundary).flatMap((config) => find(config, masked(other))),
  );
}
