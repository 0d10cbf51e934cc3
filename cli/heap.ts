/** Below this, a run stays small enough by itself. */
const MANY_FILES = 5000;

let isLimited = false;

/** V8 lets its heap grow to four times what is in use, which is gigabytes on a large repository. This allows half as much again. */
export function limitHeapFor(files: number): void {
  if (isLimited || files < MANY_FILES) return;
  isLimited = true;
  process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=50");
}
