import { setUp, type SetupOptions } from "../config/setup.ts";
import type { Log } from "../explain/lines.ts";
import { readLog, type LogReport } from "../explain/log.ts";

/** Says what the messages of a log mean, as `karplint explain` does. */
export async function explainLog(log: Log, options: SetupOptions = {}): Promise<LogReport> {
  return readLog(log, (await setUp(options)).rules);
}
