// V8's defaults suit a server that runs for days. These suit one pass over a repository.

/** Each is set once so many files are to be read. Setting any slows the start, so a small run has none. */
const FLAGS = [
  // The optimizing compiler would otherwise still be at work on the rules when the run ends.
  { files: 500, flag: "--max-inlined-bytecode-size-cumulative=100" },
  // The heap would otherwise grow to four times what is in use, which is gigabytes.
  { files: 5000, flag: "--heap-growing-percent=50" },
];

let ownsProcess = false;

/** The command calls this. The library leaves the process of its caller alone. */
export function allowTuning(): void {
  ownsProcess = true;
}

export function tuneFor(count: number): void {
  for (const { files, flag } of FLAGS) {
    if (ownsProcess && count >= files) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
  }
}
