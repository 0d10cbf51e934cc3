import type { DataMap, Path, Subject } from "../../codegen/ir/data.ts";
import type { Excerpt } from "./excerpt.ts";

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
  /** Set when the place is not in the resource's own file: a kustomize patch wrote the value. */
  readonly file?: SourceFile;
}

export interface SourceFile {
  /** As shown to the user: relative to the working directory, or `-` for standard input. */
  readonly path: string;
  /** Decoded, and without the byte order mark that the file on disk may have. */
  readonly text: string;
}

/** A value in a document. */
export interface Site {
  readonly source: Excerpt;
  readonly path: Path;
}

export interface SourceResource extends Subject {
  readonly file: SourceFile;
  /** The chart or kustomization that produced the object. Its positions are then a best match, not safe to edit at. */
  readonly renderedFrom?: string;
  /**
   * Where the path stands in the file, or its nearest ancestor that does.
   * With an offset, where that UTF-16 index of the string at the path stands.
   */
  locate(path: Path, offset?: number): Position;
  /** Where the object is written, if it is YAML or JSON. */
  readonly site?: Site;
  /** The string at the path, tied to where each of its characters is written. */
  readonly textAt?: (path: Path) => Excerpt | undefined;
  /** Set if the object is made from another, which is the one that a finding names. */
  readonly standsFor?: { readonly object: DataMap; pathIn(path: Path): Path };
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
  /** What rules may look up, and is no resource to check or count. */
  readonly background?: readonly SourceResource[];
  readonly skipped: readonly Skipped[];
  /** Reads other text as if the file held it. Only a file that could be rewritten has this. */
  readonly reread?: (text: string) => Reading;
}

export interface TextOptions {
  /** The text is a patch, as a kustomization may say of it. */
  readonly partial?: boolean;
  /** Nothing is left to fill in, so what looks like a placeholder is a value. */
  readonly rendered?: boolean;
  /** The file was come across in a folder, not asked for: text that is no manifest needs no remark. */
  readonly discovered?: boolean;
  /** The text is a string in something else, which may change it before it is read as YAML. */
  readonly embedded?: boolean;
  /** The folder of the Helm chart that the text is a template of. */
  readonly chart?: string;
}

export interface ReadOptions extends Pick<TextOptions, "rendered"> {
  readonly cwd?: string;
  /** What to leave out of folders, in the syntax of .gitignore and relative to `cwd`. */
  readonly exclude?: readonly string[];
  /** Run helm and kustomize on charts and kustomizations. */
  readonly render?: boolean;
  /** Helm values files, for every chart that is rendered. */
  readonly values?: readonly string[];
  /** Told, before the first reading, how many there will be. */
  readonly onTotal?: (readings: number) => void;
  /** What `-` reads; the process's standard input unless given. */
  readonly stdin?: AsyncIterable<Uint8Array | string>;
}
