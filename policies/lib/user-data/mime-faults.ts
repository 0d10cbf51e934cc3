// What Go's MIME reader refuses, and what it passes over without a word.
import {
  all,
  any,
  divergingFrom,
  either,
  HERE,
  not,
  optional,
  repeat,
  seq,
  zeroOrMore,
} from "../../../codegen/dsl/index.ts";
import type { Condition, PatternLike, Text } from "../../../codegen/dsl/index.ts";
import { MIME_START, NODE_CONFIG_OPENING } from "../../../karpenter/user-data/formats.ts";
import type { MimeFault } from "../../../karpenter/user-data/mime/go.ts";
import { NODE_CONFIG_TYPE } from "../../../karpenter/user-data/mime/part.ts";
import type { NodeClass } from "../../resources/index.ts";
import {
  PLACEHOLDER_LINE,
  PLACEHOLDER_MARK,
  PLACEHOLDER_MARKS,
  PLACEHOLDER_START,
  PLACEHOLDER_STARTS,
} from "../patterns/placeholders.ts";
import { TO_UNQUOTED_LINE } from "../shell/here-documents.ts";
import { readsMime } from "./format-fit.ts";
import {
  ANY_DELIMITER,
  boundaryOf,
  CONTENT_TYPE,
  HEADER_LINE,
  headersOfType,
  isMime,
  matchesDelimiter,
  MOST_HEADERS,
  opensPart,
  textWithParts,
} from "./mime.ts";
import type { Find } from "./model.ts";

const TOP_HEADERS = seq(/^/, zeroOrMore(HEADER_LINE));
const PART_HEADERS = repeat(HEADER_LINE, 0, MOST_HEADERS);
const LINE_WITHOUT_COLON = new RegExp(`[^\\s:${PLACEHOLDER_STARTS}][^\\n:]*\\n`);

/** How a script, a cloud-config, a NodeConfig or the headers of a part start. */
const PAYLOAD = either(/#!|#cloud-/, CONTENT_TYPE, NODE_CONFIG_OPENING);

function declaresBoundary(userData: Text): Condition {
  const parameters = /multipart\/[^\s;]+\s*;([^\n]|\n[ \t]){0,200}/i;
  // Unless it is quoted, a boundary cannot hold `/`, `=` and the like.
  const boundary = /boundary\s*=\s*("[^"\n]+"|[^\s";/=:@?,]+([\s;]|$))/i;
  const declaration = either(seq(parameters, boundary), seq(optional(parameters), PLACEHOLDER_MARK));
  return userData
    .matches(seq(TOP_HEADERS, either(seq(/content-type:\s*/i, declaration), PLACEHOLDER_START)))
    .named("mime_declares_boundary");
}

export function isMalformed(userData: Text): Condition {
  const partRunsOn = either(
    seq(PART_HEADERS, CONTENT_TYPE, /\S[^\n]*\n/, PART_HEADERS, HERE, LINE_WITHOUT_COLON),
    seq(HERE, /#!|#cloud-|[ \t]+Content-/),
  );
  return all(
    isMime(userData),
    any(
      // Karpenter trims the text to recognise MIME, and then parses it untrimmed.
      userData.matches(seq(/^/, HERE, /\s/)),
      not(declaresBoundary(userData)),
      userData.matches(seq(TOP_HEADERS, HERE, LINE_WITHOUT_COLON)),
      textWithParts(userData).matches(seq(ANY_DELIMITER, partRunsOn)),
    ),
  ).named("mime_is_malformed");
}

/** A MIME document that its reader takes apart without complaint. */
export function isTakenApart(nodeClass: NodeClass): Condition {
  const { userData } = nodeClass;
  return all(readsMime(nodeClass), isMime(userData), not(isMalformed(userData))).named("mime_is_taken_apart");
}

function boundaryIsPlaceholder(userData: Text): Condition {
  return boundaryOf(userData).matches(PLACEHOLDER_MARK);
}

/** A line starts so where no part holds it: in a document that opens none, or after the closing line. */
export function hasStrayLine(userData: Text, start: PatternLike): Condition {
  const line = seq(/([\s\S]*?\n)??[ \t]*/, HERE, start);
  const mayOpenPart = any(
    boundaryIsPlaceholder(userData),
    userData.matches(seq(/\n(--)?/, PLACEHOLDER_LINE)).named("has_placeholder_line"),
  );
  const opensNoPart = not(any(opensPart(userData), mayOpenPart)).named("mime_opens_no_part");
  return any(
    all(opensNoPart, userData.matches(seq(TOP_HEADERS, /\r?\n/, line)).named("has_payload_after_headers")),
    matchesDelimiter(userData, (delimiter) => seq(delimiter, /--[ \t]*\r?\n/, line)),
  );
}

/** A part opens under another boundary, so it is only text in the part before it, or in none. */
function hasPartOfOtherBoundary(userData: Text): Condition {
  const isNested = userData.matches(seq(/^/, MIME_START, /[\s\S]*?\n\r?\n[\s\S]*boundary *=/));
  const plain = (others: string): RegExp => new RegExp(`[^\\s${PLACEHOLDER_MARKS}${others}]`);
  const opening = userData.findAll(seq("\n--", zeroOrMore(plain("")), plain("-"), /[ \t]*\r?\n/, CONTENT_TYPE));
  const isForeign = (found: Text): Condition =>
    all(
      not(found.matchesWith(boundaryOf(userData), (boundary) => seq("\n--", boundary, /\s/))),
      textWithParts(userData).matchesWith(found.capture("\n", /[^\n]/), (line) =>
        seq(TO_UNQUOTED_LINE, HERE, line, "\n", CONTENT_TYPE),
      ),
    );
  return all(opensPart(userData), not(isNested), not(boundaryIsPlaceholder(userData)), opening.some(isForeign));
}

/** A comment hides the headers, and the document has a NodeConfig. */
export function hidesHeaders(userData: Text): Condition {
  const headers = seq(/^(#[^\n]*\n)+/, HERE, /MIME-Version: 1.0\r?\nContent-Type: multipart\//);
  return all(userData.matches(headers), userData.contains(`\nContent-Type: ${NODE_CONFIG_TYPE}`)).named(
    "mime_headers_are_hidden",
  );
}

export function dropsPayload(userData: Text): Condition {
  const beforeFirstPart = userData
    .matches(seq(TOP_HEADERS, /\r?\n(\s*\n)?/, HERE, PAYLOAD))
    .named("has_payload_before_first_part");
  return any(hasStrayLine(userData, PAYLOAD), beforeFirstPart, hasPartOfOtherBoundary(userData)).named(
    "mime_drops_payload",
  );
}

/** A NodeConfig is a part of another type or of none, or is read as more headers. */
export function hidesNodeConfig(userData: Text): Condition {
  const otherType = either(
    divergingFrom([NODE_CONFIG_TYPE, "Application/"], ` \t\r\n${PLACEHOLDER_STARTS}`),
    seq(NODE_CONFIG_TYPE, /[^\s;]/),
  );
  const body = seq(either(headersOfType(otherType), /\r?\n/), /((---)?\r?\n|#[^\n]*\n){0,20}/);
  return textWithParts(userData)
    .matches(seq(ANY_DELIMITER, either(body, PART_HEADERS), HERE, NODE_CONFIG_OPENING))
    .named("mime_hides_node_config");
}

/** What stops Karpenter or nodeadm, if it is of one of these kinds. */
export function mimeFaultOf(...kinds: MimeFault["kind"][]): Find {
  return ({ mimeFault }) => (mimeFault && kinds.includes(mimeFault.kind) ? [{ offset: mimeFault.line.offset }] : []);
}
