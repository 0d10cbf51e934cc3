import { github } from "./github.ts";
import { json } from "./json.ts";
import { junit } from "./junit.ts";
import type { Reporter } from "./reporter.ts";
import { sarif } from "./sarif.ts";
import { text } from "./text.ts";

export const REPORTERS = { text, json, sarif, junit, github } satisfies Record<string, Reporter>;

export type Format = keyof typeof REPORTERS;
