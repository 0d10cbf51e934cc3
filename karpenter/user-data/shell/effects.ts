// What the scripts of one node are seen to do. Nothing is ever run.
import type * as bash from "unbash";
import type { Problem } from "../../problem.ts";
import { Traced } from "../traced.ts";
import { LONGEST_VALUE, type Word } from "./words.ts";

/** A program that a script starts. */
export interface Command {
  /** Its name and arguments, without wrappers such as `sudo`. */
  readonly words: readonly Word[];
  /** It runs unless the script fails. Otherwise a condition decides. */
  readonly isCertain: boolean;
  /** It is a condition itself, so its failure is expected. */
  readonly isTested: boolean;
  readonly environment: ReadonlyMap<string, readonly Traced[]>;
  /** The script that holds it. The positions of `syntax` and `next` are in this text. */
  readonly source: Traced;
  readonly syntax: bash.Command;
  /** The statements after it. */
  readonly next: readonly bash.Statement[];
}

export interface File {
  /** Nothing if it is not known. */
  readonly content?: Traced;
  readonly isCertain: boolean;
}

export class Effects {
  readonly commands: Command[] = [];
  readonly assignments: { readonly name: string; readonly value: Traced; readonly isCertain: boolean }[] = [];
  /** Every write, in order. One that appends has the whole content. */
  readonly writes: (File & { readonly name: Traced })[] = [];
  readonly files = new Map<string, File>();
  /** Where a script is not valid. */
  readonly syntaxErrors: Problem[] = [];
  /** Where something runs whose commands are not known. */
  readonly unseen: Problem[] = [];

  write(name: Traced, file: File, { appends = false } = {}): void {
    const path = name.text;
    if (path.startsWith("/dev/")) return;
    const earlier = appends ? this.files.get(path)?.content : undefined;
    const whole = earlier && file.content ? Traced.join([earlier, file.content]) : file.content;
    const content = whole && whole.text.length <= LONGEST_VALUE ? whole : undefined;
    this.files.set(path, { ...file, content });
    this.writes.push({ ...file, content, name });
  }

  exists(path: string): boolean {
    return this.files.get(path)?.isCertain ?? false;
  }
}
