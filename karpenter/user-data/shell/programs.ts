// The few programs whose effect matters: those that run another, print a text, or test a fact.
import { isMasked } from "../masked.ts";
import { Traced } from "../traced.ts";
import type { Word } from "./words.ts";

export const BOOTSTRAP_PATH = "/etc/eks/bootstrap.sh";

export function textsOf(words: readonly Word[]): string[] {
  return words.map(({ value }) => value.text);
}

/** Its name, without the folder if that is one of the system's. */
export function programOf(words: readonly Word[]): string {
  return words[0]?.value.text.replace(/^(?:\/usr)?\/s?bin\//, "") ?? "";
}

interface Wrapper {
  /** The options that take the next word. */
  readonly withValue?: RegExp;
  /** The options with which it runs nothing. */
  readonly inert?: RegExp;
  /** How many operands come before the command. */
  readonly operands?: number;
}

const WRAPPERS = new Map<string, Wrapper>([
  ["sudo", { withValue: /^-[A-Za-z]*[CDghpRTUu]$|^--(?:user|group)$/, inert: /^-[elv]|^--(?:list|validate|edit)/ }],
  ["env", { withValue: /^-[uC]$/ }],
  ["timeout", { withValue: /^-[ks]$|^--(?:kill-after|signal)$/, operands: 1 }],
  ["command", { inert: /^-p?[vV]/ }],
  ["exec", { withValue: /^-a$/ }],
  ["nice", { withValue: /^-n$/ }],
  ["ionice", { withValue: /^-[cn]$/ }],
  ["stdbuf", { withValue: /^-[eio]$/ }],
  ["flock", { withValue: /^-[wE]$/, operands: 1 }],
  ["cloud-init-per", { operands: 2 }],
  ...["nohup", "setsid", "time", "builtin"].map((name): [string, Wrapper] => [name, {}]),
]);

/** The command that a wrapper runs, and the variables that it sets for it. Nothing if the words are no such call. */
export function unwrapped(words: readonly Word[]): { words: Word[]; assignments: Traced[] } | undefined {
  const wrapper = WRAPPERS.get(programOf(words));
  if (!wrapper) return undefined;
  const texts = textsOf(words);
  let start = 1;
  for (let option; (option = texts[start])?.startsWith("-"); start += wrapper.withValue?.test(option ?? "") ? 2 : 1) {
    if (wrapper.inert?.test(option ?? "")) return undefined;
  }
  const rest = words.slice(start + (wrapper.operands ?? 0));
  const name = rest.findIndex(({ value }) => !/^\w+=/.test(value.text));
  return name < 0 ? undefined : { words: rest.slice(name), assignments: rest.slice(0, name).map(({ value }) => value) };
}

export interface ShellCall {
  /** Where it takes its commands from. With `nothing` it only checks their syntax. */
  readonly reads: "text" | "file" | "input" | "nothing";
  /** The text or the file, then its arguments. */
  readonly operands: readonly Word[];
}

export function shellCall(words: readonly Word[]): ShellCall | undefined {
  if (!/^(?:ba|da)?sh$/.test(programOf(words))) return undefined;
  const texts = textsOf(words);
  let start = 1;
  let letters = "";
  for (let option; /^[-+]/.test((option = texts[start] ?? "")); start += /^[-+]\w*o$/.test(option) ? 2 : 1) {
    if (/^-\w/.test(option)) letters += option;
  }
  const operands = words.slice(start);
  if (letters.includes("n")) return { reads: "nothing", operands };
  if (letters.includes("c")) return { reads: "text", operands };
  return { reads: letters.includes("s") || operands.length === 0 ? "input" : "file", operands };
}

export function operandsOf(words: readonly Word[]): Word[] {
  return words.slice(1).filter(({ value }) => !value.text.startsWith("-"));
}

/** What the command prints, if that is known. */
export function outputOf(
  words: readonly Word[],
  input: Traced | undefined,
  read: (path: string) => Traced | undefined,
): Traced | undefined {
  const [, ...values] = words.map(({ value }) => value);
  switch (programOf(words)) {
    case "echo": {
      const start = values.findIndex(({ text }) => !/^-[ne]+$/.test(text));
      const options = textsOf(words.slice(1, start < 0 ? undefined : start + 1)).join("");
      const line = Traced.join(start < 0 ? [] : values.slice(start), " ");
      const lines = options.includes("e") ? line.replace(/\\n/g, "\n") : line;
      return options.includes("n") ? lines : Traced.join([lines, new Traced("\n")]);
    }
    case "printf":
      if (/^%s\\n$/.test(values[0]?.text ?? "")) return Traced.join([...values.slice(1), new Traced("")], "\n");
      return values.length === 1 && !values[0]?.text.includes("%") ? values[0]?.replace(/\\n/g, "\n") : undefined;
    case "cat":
      return values.length === 1 && values[0]?.text !== "-"
        ? read(values[0]?.text ?? "")
        : values[1]
          ? undefined
          : input;
    case "tee":
      return input;
    default:
      return undefined;
  }
}

/** Nobody runs these to learn something, so what follows their `&&` is meant to run. */
const PLAIN_ACTS = /^(?:true|:|echo|printf|sleep|cd|chmod|export|source|\.|yum|dnf)$/;

/** Whether the operands of `[` or `[[` hold for certain. */
export function testHolds(texts: readonly string[], exists: (path: string) => boolean): boolean {
  const [first = "", second = "", third = ""] = texts;
  if (texts.some(isMasked)) return false;
  if (texts.length === 3)
    return /^==?$/.test(second) ? first === third : second === "!=" && /^[\w.-]*$/.test(third) && first !== third;
  if (texts.length !== 2) return false;
  // AL2023 has a stub in the place of bootstrap.sh.
  if (/^-[efx]$/.test(first)) return second === BOOTSTRAP_PATH || exists(second);
  return first === (second === "" ? "-z" : "-n");
}

/** Whether the command succeeds, where that is certain. */
export function succeeds(words: readonly Word[], exists: (path: string) => boolean): boolean | undefined {
  const program = programOf(words);
  if (program === "false") return false;
  const isTest = program === "[" || program === "test";
  const holds = isTest && testHolds(textsOf(words).slice(1, program === "[" ? -1 : undefined), exists);
  return holds || PLAIN_ACTS.test(program) || undefined;
}
