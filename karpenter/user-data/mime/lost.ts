// Content that a MIME document holds, but never delivers.
import type { Problem } from "../../problem.ts";
import { LEADING_COMMENTS, NODE_CONFIG_OPENING } from "../formats.ts";
import { hasMaskedLine, masked, type Mask } from "../masked.ts";
import { parseScript } from "../shell/syntax.ts";
import type { Traced } from "../traced.ts";
import type { Multipart } from "./go.ts";
import { NODE_CONFIG_TYPE, typeOf, type Part } from "./part.ts";

/** How a script, a cloud-config, a NodeConfig or the headers of a part start. */
const PAYLOAD = new RegExp(`(?<=^[ \t]*)(?:#!|#cloud-|[Cc]ontent-[Tt]ype:|${NODE_CONFIG_OPENING.source})`, "gm");
const NODE_CONFIG_START = new RegExp(String.raw`^(?:[ \t\r]*(?:#[^\n]*|---\r?)?\n)*(?=${NODE_CONFIG_OPENING.source})`);

const firstOf = (text: Traced | undefined, pattern: RegExp): Problem[] =>
  (text?.matches(pattern) ?? []).slice(0, 1).map(({ offset }) => ({ offset }));

export const firstPayloadIn = (text: Traced | undefined): Problem[] => firstOf(text, PAYLOAD);

/** The text outside the parts, unless a template may yet open one. */
function outside({ boundary = "", parts, preamble, epilogue }: Multipart, mask: Mask): [Traced?, Traced?] {
  const mayOpenPart = boundary.includes("__") || hasMaskedLine(mask(preamble?.text ?? "").replace(/^--/gm, ""));
  return [parts.length === 0 && mayOpenPart ? undefined : preamble, epilogue];
}

export function payloadOutsideParts(document: Multipart, mask: Mask): Problem[] {
  return outside(document, mask).flatMap(firstPayloadIn);
}

/** Words before the first part are customary, so they count only where there is no part. */
export function textOutsideParts(document: Multipart, mask: Mask): Problem[] {
  const [preamble, epilogue] = outside(document, mask);
  return [document.parts.length === 0 ? preamble : undefined, epilogue].flatMap((text) =>
    firstOf(text && masked(text, mask), /(?<=^[ \t]*)[A-Za-z/]/gm),
  );
}

/** Lines that open a part under a boundary that nothing declares. In a here-document they are a script's own text. */
export function undeclaredParts(body: Traced, mask: Mask): Problem[] {
  const openings = [
    ...mask(body.text).matchAll(/^--(?!\S*__)\S*[^\s-][ \t]*\r?\n(?:[\w-]+:.*\r?\n){0,8}?content-type:/gim),
  ];
  if (openings.length === 0) return [];
  const { commands } = parseScript(body).script;
  const isQuoted = (index: number): boolean => body.text.includes("<<") && !commands.some(({ pos }) => pos === index);
  return openings.filter(({ index }) => !isQuoted(index)).map(({ index }) => ({ offset: body.originOf(index) }));
}

/** The headers of an empty line's part are its text, and a NodeConfig that touches its headers is more headers. */
export function misplacedHeaders(part: Part): Problem[] {
  return part.headers.every(({ value }) => value === "") ? firstOf(part.body, /(?<=^\s*)content-type:/gi) : [];
}

/** A NodeConfig that nodeadm does not find: one that is read as headers, or is in a part of another type. */
export function hiddenNodeConfig(part: Part): Problem[] {
  const asHeader = part.headers.find(({ line }) => line && NODE_CONFIG_START.test(line.text));
  if (asHeader) return [{ offset: asHeader.line?.offset }];
  const type = typeOf(part);
  const [before] = NODE_CONFIG_START.exec(part.body.text) ?? [];
  const isHidden = before !== undefined && type !== NODE_CONFIG_TYPE && !type.includes("__");
  return isHidden ? [{ offset: part.body.originOf(before.length) }] : [];
}

const MIME_HEADERS = /(?=(?:mime-version:.*\r?\n(?:[\w-]+:.*\r?\n)*)?content-type: *multipart\/)/i;
const LATE_HEADERS = new RegExp(String.raw`${LEADING_COMMENTS.source}(?:[^\n<"']*\n){0,2}?${MIME_HEADERS.source}`, "i");

/** Where a MIME document starts that is not taken for one, if that loses a part which a shell would not run anyway. */
export function unrecognisedDocument(userData: Traced): Problem[] {
  const [before] = LATE_HEADERS.exec(userData.text) ?? [];
  const hasSettings = /^content-type: *(?:application\/node\.eks\.aws|text\/cloud-config)/im.test(userData.text);
  if (before === undefined || !hasSettings) return [];
  const message =
    "This is not read as MIME, because userData does not start with MIME-Version: or Content-Type:, spelt exactly so. Its NodeConfig or cloud-config is not applied.";
  return [{ message, offset: userData.originOf(before.length) }];
}
