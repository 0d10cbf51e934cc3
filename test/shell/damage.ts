// Slips that people and editors make in a text.
import type { Random } from "../differential/generate/random.ts";

function inLines(random: Random, text: string): string {
  const lines = text.split("\n");
  const index = random.below(lines.length);
  const line = lines[index]!;
  const replacement = random.pick([
    [],
    [],
    [line, line],
    ["", line],
    ["# a note", line],
    [`  ${line}`],
    [line.replace(/^ {1,2}/, "")],
    [`${line} `],
    [`# ${line}`],
    [line.toLowerCase()],
    [line.replace(/ ?\\$/, "")],
    [line.replaceAll('"', "'")],
    [line.replace(/["']/g, "")],
    [lines[random.below(lines.length)]!, line],
  ]);
  return lines.toSpliced(index, 1, ...replacement).join("\n");
}

function inCharacters(random: Random, text: string): string {
  const index = random.below(text.length + 1);
  const added = random.pick(["", "", "", " ", "\n", "\t", '"', "'", "-", "=", ":", ",", "#", "\\", ";", "/", "x"]);
  return text.slice(0, index) + added + text.slice(index + Number(added === "" || random.percent(30)));
}

export function damaged(random: Random, text: string): string {
  const slips = random.several(1, 2, () =>
    random.weighted<(text: string) => string>(
      [10, () => (each) => inLines(random, each)],
      [8, () => (each) => inCharacters(random, each)],
      [1, () => (each) => each.replaceAll("\n", "\r\n")],
      [1, () => (each) => each.slice(0, random.below(each.length + 1))],
      [1, () => (each) => each.trimEnd()],
    ),
  );
  return slips.reduce((each, slip) => slip(each), text);
}
