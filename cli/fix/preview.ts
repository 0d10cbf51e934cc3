import { locationLabel, type Report } from "../check/report.ts";
import { fixedLines } from "../report/summary.ts";
import { complain, print, printable } from "../terminal.ts";
import { count } from "../wording.ts";

/** Standard output gets the diff alone, byte for byte unless it is a terminal, so that `git apply` can take it. */
export async function preview({ diff = "", fixed = [], findings, notes }: Report): Promise<void> {
  await print([process.stdout.isTTY ? diff.replace(/[^\t\r\n]+|\r(?!\n)/g, printable) : diff]);
  const lines = [
    ...notes.map((note) => `${locationLabel(note)}: ${note.message}`),
    ...fixedLines(fixed, "Would fix").filter(Boolean),
    `Nothing was written. The files have ${count(findings.length, "finding")}.`,
  ];
  for (const line of lines) complain(printable(line));
}
