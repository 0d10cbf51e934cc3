// MIME user data, as Go's mime/multipart reads it in Karpenter and in nodeadm.
import {
  all,
  HERE,
  not,
  seq,
  type Condition,
  type Fragment,
  type PatternLike,
  type Text,
} from "../../codegen/dsl/index.ts";

/** Karpenter's own test. */
export const MIME_START = /\s*(MIME-Version|Content-Type):/;

export function isMime(userData: Text): Condition {
  return userData.matches(seq(/^/, MIME_START)).named("is_mime");
}

export function boundaryOf(userData: Text): Text {
  return userData
    .capture(seq(MIME_START, /([^\n]|\n[^\r\n])*?/, /boundary *= *"?/i), /[^";\r\n]/)
    .named("mime_boundary", "The boundary that the top headers declare.");
}

/** Whether the pattern matches, given the text of a delimiter: a newline, two dashes and the declared boundary. */
export function matchesDelimiter(userData: Text, around: (delimiter: Fragment) => PatternLike): Condition {
  return userData.matchesWith(boundaryOf(userData), (boundary) => around(seq("\n--", boundary)));
}

export function opensPart(userData: Text): Condition {
  return matchesDelimiter(userData, (delimiter) => seq(delimiter, /[ \t]*\r?\n/)).named("mime_opens_part");
}

export function isClosed(userData: Text): Condition {
  return matchesDelimiter(userData, (delimiter) => seq(delimiter, /--[ \t]*(\r?\n|$)/)).named("mime_is_closed");
}

/** The text ends inside the body of a part. If it ends in a part's headers, Go reports a clean end instead. */
export function isUnterminated(userData: Text): Condition {
  const endsInHeaders = matchesDelimiter(userData, (delimiter) =>
    seq(delimiter, /[ \t]*(\r?\n[^\r\n]+){0,8}(\r?\n)?$/),
  ).named("mime_ends_in_headers");
  const lastDelimiter = userData.matchesWith(boundaryOf(userData), (text) => seq(/^[\s\S]*\n[ \t]*/, HERE, "--", text));
  return all(opensPart(userData), not(isClosed(userData)), not(endsInHeaders)).at(userData, lastDelimiter);
}

export function hasNodeConfigPart(userData: Text): Condition {
  return userData.matches(/\n[Cc]ontent-[Tt]ype: *application\/node\.eks\.aws/).named("has_node_config_part");
}
