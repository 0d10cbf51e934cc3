import { eastAsianWidth } from "get-east-asian-width";
import type { Snippet } from "../check/report.ts";
import { printable, type Paint, type Style } from "../terminal.ts";

function shown(source: string): string {
  return printable(source.replaceAll("\t", "    "));
}

function cellsOf(text: string): number {
  const spacing = text.replace(/[\p{Mn}\p{Me}]/gu, "");
  return Array.from(spacing).reduce((cells, character) => cells + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

/** The lines of a code frame, with a caret under the finding's column. */
export function frame({ above, before, after }: Snippet, line: number, paint: Paint, style: Style): string[] {
  const row = (label: number | "", text: string): string =>
    `${paint("dim", `${String(label).padStart(String(line).length)} |`)} ${text}`.trimEnd();
  return [
    ...(above === undefined ? [] : [row(line - 1, paint("dim", shown(above)))]),
    row(line, shown(before + after)),
    row("", " ".repeat(cellsOf(shown(before))) + paint(style, "^")),
  ];
}
