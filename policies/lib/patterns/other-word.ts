import { either, noneOf, seq, type Fragment, type PatternLike } from "../../../codegen/dsl/index.ts";

const ASCII = Array.from({ length: 128 }, (_, point) => String.fromCodePoint(point));

function firstLetters(words: readonly string[]): string[] {
  return [...new Set(words.map((word) => word.charAt(0)))];
}

function afterFirstLetter(words: readonly string[], longer: PatternLike): Fragment[] {
  return firstLetters(words).map((letter) => {
    const rests = words.filter((word) => word.startsWith(letter)).map((word) => word.slice(1));
    if (rests.includes("")) return seq(letter, longer);
    return seq(letter, either(noneOf(`${firstLetters(rests).join("")}.`), ...afterFirstLetter(rests, longer)));
  });
}

/**
 * A word that is none of these, up to the character that shows it. Unlike `divergingFrom`, it must start with a
 * character of the class `start`, so it is no variable, and one of the words counts if `longer` follows it.
 */
export function otherWord(words: readonly string[], start: RegExp, longer: PatternLike): Fragment {
  const taken = firstLetters(words);
  const others = ASCII.filter((character) => start.test(character) && !taken.includes(character));
  const otherStart = new RegExp(`[${others.join("").replace("-", "\\-")}]`);
  return either(otherStart, ...afterFirstLetter(words, longer));
}
