// The ways in which arguments get lost between a call of bootstrap.sh and the kubelet. They cross three parsers: the
// shell, a single-quoted `Environment=` line of systemd, and systemd's splitting of that into arguments.
import type * as bash from "unbash";
import { isMasked, type Mask } from "../masked.ts";
import type { Word } from "../shell/words.ts";
import type { Traced } from "../traced.ts";
import { EXTRA_ARGS_OPTION, extraArgsOptions, isOption, type BootstrapCall, type Option } from "./bootstrap-sh.ts";

/** How the kubelet's flags start. None is also how an option of the script starts. */
export const KUBELET_FLAG_STEM =
  /node|regist|max|kube-|system|evict|feature|image|pod|cpu|memory|topo|reserv|cgroup|cluster-d|container-(log|runtime-e)|allow|event|serial|cloud|provid|host|read|resolv|rotate|root|tls|network|config|v\b/;

/** What a word processor makes of quotes and dashes. */
export const TYPOGRAPHY = /[‘’“”–—]/;

const KUBELET_FLAG = new RegExp(`^--(?:${KUBELET_FLAG_STEM.source})`);

/** The words after the value that were meant to be a part of it: kubelet flags, and the values of those. */
export function spilledWords({ value, followers }: Option): Word[] {
  const isSpilled = ({ value: { text } }: Word, index: number): boolean => {
    const previous = (followers[index - 1] ?? value)?.value.text ?? "";
    const bare = text.replace(/^["']/, "");
    if (bare.startsWith("--")) return index > 0 ? !isOption(bare.replace(/=.*/s, "")) : KUBELET_FLAG.test(bare);
    return /^--[a-z-]+$/.test(previous) && /^\w[\w./-]*[=:]|^\d+$/.test(bare);
  };
  const count = followers.findIndex((word, index) => !isSpilled(word, index));
  return followers.slice(0, count < 0 ? undefined : count);
}

/** The first word that each --kubelet-extra-args loses. Curly quotes are a fault of their own. */
export function splitValues(call: BootstrapCall): Traced[] {
  return extraArgsOptions(call)
    .filter(({ value }) => !TYPOGRAPHY.test(value?.value.text ?? ""))
    .flatMap((option) => spilledWords(option)[0]?.value ?? []);
}

/** The statements after the call that are more of its arguments. */
export function orphanedLines({ next, source, syntax, operands, options }: BootstrapCall): bash.Statement[] {
  const isArgument = ({ pos, end }: bash.Statement, index: number): boolean => {
    const [text, previousEnd] = [source.text.slice(pos, end), (next[index - 1] ?? syntax).end];
    const isIndented = /\n[ \t]+$/.test(source.text.slice(previousEnd, pos));
    if (endsInEscapedBlank(source, previousEnd) && (isIndented || /^['"-]/.test(text))) return true;
    const mayBeName = operands.length === 0 && options.length > 0 && /^["']?[\w${}-]{3,}["']?$/.test(text);
    return /^["']?--[a-z]/.test(text) || (mayBeName && isIndented);
  };
  const count = next.findIndex((statement, index) => !isArgument(statement, index));
  return next.slice(0, count < 0 ? undefined : count);
}

/** A backslash with a blank behind it makes that blank a word, and does not continue the line. */
export function endsInEscapedBlank({ text }: Traced, end: number): boolean {
  return /^\\[ \t]$/.test(text.slice(end - 2, end));
}

export function brokenContinuations(call: BootstrapCall): Traced[] {
  const { source, syntax } = call;
  const lines = orphanedLines(call);
  return lines.flatMap(({ pos }, index) => {
    const { end } = lines[index - 1] ?? syntax;
    return source.slice(endsInEscapedBlank(source, end) ? end - 2 : pos);
  });
}

/** Words that start as options, and are none of the script's. `-}` and `-%` close a template's directive. */
export function strayOptions(call: BootstrapCall): Traced[] {
  const spilled = extraArgsOptions(call).flatMap((option) =>
    TYPOGRAPHY.test(option.value?.value.text ?? "") ? option.followers : spilledWords(option),
  );
  return call.operands
    .filter((word, index) => !spilled.includes(word) && !call.operands[index - 1]?.isOpen)
    .map(({ value }) => value)
    .filter(({ text }) => /^-(?![}%])/.test(text) && !/^(?:-h|--help)$/.test(text) && !isMasked(text.split("=")[0]));
}

export function lacksClusterName(call: BootstrapCall): boolean {
  return (
    call.operands.length === 0 &&
    !extraArgsOptions(call).some(({ value }) => value?.isOpen) &&
    brokenContinuations(call).length === 0
  );
}

function writtenValues(call: BootstrapCall): bash.Word[] {
  return extraArgsOptions(call).flatMap(({ value }) => value?.written ?? []);
}

/** The values of --kubelet-extra-args that start with a variable outside quotes. */
export function unquotedVariables({ syntax, source }: BootstrapCall): Traced[] {
  const words = syntax.args.filter((word) => word.type === "Word");
  return words
    .filter(({ text }, index) => words[index - 1]?.value === EXTRA_ARGS_OPTION && /^\$[A-Za-z_{(]/.test(text))
    .map(({ pos, end }) => source.slice(pos, end));
}

/** What would be expanded if it were not in single quotes. `$(NAME)` is a placeholder of Kustomize and others. */
export function unexpanded(
  call: BootstrapCall,
  assigned: ReadonlySet<string>,
): { certain: Traced[]; doubtful: Traced[] } {
  const found = writtenValues(call)
    .flatMap(({ parts = [] }) => parts.filter(({ type }) => type === "SingleQuoted"))
    .flatMap(({ pos, end }) =>
      call.source.slice(pos, end).matches(/\$(?:[A-Za-z_]\w*|\{\w+\}|\([a-z/](?:[\w/-]*\)|[\w./-]* ))/g),
    );
  const isAssigned = ({ text }: Traced): boolean => assigned.has(text.replace(/\W/g, ""));
  const isCertain = (each: Traced): boolean => each.text[1] === "(" || (each.text[1] !== "{" && isAssigned(each));
  return {
    certain: found.filter(isCertain),
    doubtful: found.filter((each) => !isCertain(each) && (each.text[1] !== "{" || isAssigned(each))),
  };
}

/** What keeps the value from arriving as it was written. */
export function garbledValues(call: BootstrapCall, mask: Mask): Traced[] {
  const { source, syntax, extraArgs } = call;
  const ends = writtenValues(call).map(({ end }) => end);
  const redirections = syntax.redirects.filter(({ pos, operator }) => operator === "<" && ends.includes(pos));
  return [
    ...extraArgs.flatMap((value) =>
      value
        .overlaidWith(mask(value.text))
        .matches(/(?<!\\)\n|[‘’“”–—]/g)
        .slice(0, 1),
    ),
    ...redirections.map(({ pos }) => source.slice(pos)),
  ];
}

/** bootstrap.sh puts the value between single quotes too. */
export function innerSingleQuotes({ extraArgs }: BootstrapCall, mask: Mask): Traced[] {
  return extraArgs.flatMap((value) => value.overlaidWith(mask(value.text)).matches(/'/g).slice(0, 1));
}
