// Texts that make a backtracking engine work: each leads to a repeat of the pattern, goes round it, and then fails.
import { intersect, membersOf } from "../../codegen/compile/mistakes/automaton.ts";
import { partsOf, type Pattern } from "../../codegen/ir/pattern.ts";

function shortest(pattern: Pattern): string {
  if (pattern.kind === "text") return pattern.text;
  if (pattern.kind === "set") return rounds(pattern)[0] ?? "";
  if (pattern.kind === "repeat") return shortest(pattern.body).repeat(pattern.min);
  const parts = partsOf(pattern).map(shortest);
  return pattern.kind === "choice" ? parts.toSorted((left, right) => left.length - right.length)[0]! : parts.join("");
}

/** A text for each main way through the pattern. */
function rounds(pattern: Pattern): string[] {
  if (pattern.kind === "choice") return pattern.options.flatMap(rounds);
  if (pattern.kind === "repeat") return rounds(pattern.body);
  if (pattern.kind === "sequence") {
    const texts = pattern.parts.map(shortest);
    return pattern.parts.flatMap((part, index) =>
      rounds(part)
        .slice(0, 3)
        .map((text) => texts.with(index, text).join("")),
    );
  }
  if (pattern.kind !== "set") return [shortest(pattern)];
  const members = membersOf(pattern);
  const usual = [..."a \n"].filter((each) => intersect(members, [[each.charCodeAt(0), each.charCodeAt(0)]]).length > 0);
  return usual.length > 0 ? usual : members.slice(0, 1).map(([low]) => String.fromCodePoint(low));
}

export type Attack = readonly [lead: string, pump: string];

export function attacksOn(pattern: Pattern, lead = ""): Attack[] {
  if (pattern.kind === "sequence") {
    const texts = pattern.parts.map(shortest);
    return pattern.parts.flatMap((part, index) => attacksOn(part, lead + texts.slice(0, index).join("")));
  }
  const inner = partsOf(pattern).flatMap((part) => attacksOn(part, lead));
  if (pattern.kind !== "repeat" || pattern.max !== Infinity) return inner;
  // The lead is repeated too, because a search starts again at each copy of it.
  const own = rounds(pattern.body).flatMap((pump): Attack[] => [
    [lead, pump],
    ["", lead + pump],
  ]);
  return [...own.filter(([, pump]) => pump !== ""), ...inner];
}

export function textOf([lead, pump]: Attack, size: number): string {
  return `${(lead + pump.repeat(Math.ceil(size / pump.length))).slice(0, size - 1)}\x01`;
}
