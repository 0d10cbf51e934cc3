import { run } from "./program.ts";
import { EXIT } from "./refusal.ts";
import { complain } from "./terminal.ts";
import { allowTuning } from "./tuning.ts";

function fail(error: unknown): void {
  const detail = error instanceof Error && (process.env.KARPLINT_DEBUG ? error.stack : error.message);
  complain(detail || String(error));
  process.exitCode = EXIT.failed;
}

// A reader such as `head` may leave early. The findings still decide the exit code.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
process.stderr.on("error", () => undefined);
// Node's own exit code for a crash is 1, which here means findings.
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});

/** Left to end by itself, Node would first finish collecting garbage. */
function exitWhenWritten(): void {
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

allowTuning();
run(process.argv.slice(2))
  .then((exitCode) => (process.exitCode ??= exitCode), fail)
  .then(exitWhenWritten);
