import type { Path, Subject } from "../../codegen/ir/data.ts";

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface SourceFile {
  /** As shown to the user: relative to the working directory, or `-` for standard input. */
  readonly path: string;
  readonly text: string;
}

export interface SourceResource extends Subject {
  readonly file: SourceFile;
  /**
   * Where the path stands in the file, or its nearest ancestor that does.
   * With an offset, where that UTF-16 index of the string at the path stands.
   */
  locate(path: Path, offset?: number): Position;
}

export interface Skipped {
  readonly file: string;
  /** The cause and, where there is one, what to do about it. */
  readonly reason: string;
  /** The file should have been readable and was not, so the run must not look clean. */
  readonly failed: boolean;
}

/** What reading one file, or rendering one chart or kustomization, gave. */
export interface Reading {
  /** The files that were read, whether or not they held a resource. */
  readonly files: readonly string[];
  readonly resources: readonly SourceResource[];
  readonly skipped: readonly Skipped[];
}
