import { positionIn } from "./lines.ts";
import type { Reading, Skipped, SourceFile, SourceResource } from "./source.ts";

/** Gathers what the readers find in one file. */
export class Collector {
  readonly resources: SourceResource[] = [];
  readonly background: SourceResource[] = [];
  readonly skipped: Skipped[] = [];
  /** Where template directives hid something, as indexes in the file. */
  readonly templated: number[] = [];

  constructor(readonly file: SourceFile) {}

  skip(reason: string, { failed, origin }: { failed: boolean; origin?: number }): void {
    const where = origin === undefined ? "" : `line ${positionIn(this.file, origin).line}: `;
    this.skipped.push({ file: this.file.path, reason: where + reason, failed });
  }

  reading(): Reading {
    return { files: [this.file.path], resources: this.resources, background: this.background, skipped: this.skipped };
  }
}

export function notRead(file: string, reason: string, failed: boolean): Reading {
  return { files: [], resources: [], skipped: [{ file, reason, failed }] };
}

export const nothingRead: Reading = { files: [], resources: [], skipped: [] };
