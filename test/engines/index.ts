import { offlineEngines, offlineJoinEngines } from "../../cli/engines/index.ts";
import { admission } from "./admission.ts";
import type { Engine } from "../../cli/engines/engine.ts";
import { kyvernoJoins } from "./kyverno-joins.ts";
import { kyvernoValidating } from "./kyverno-validating.ts";
import { yamlLanguageServer } from "./yaml-language-server.ts";

/** Every engine, installed or not: run each inside `describeWith(engine.binaries, …)`. */
export const engines: readonly Engine[] = [...offlineEngines, kyvernoValidating, admission, yamlLanguageServer];

/** Those that are given the objects of one cluster, and let rules look from one to another. */
export const joinEngines: readonly Engine[] = [...offlineJoinEngines, kyvernoJoins];
