// MIME as cloud-init reads it, with Python's email parser. That forgives all that Go refuses.
import { decoded } from "../formats.ts";
import type { Traced } from "../traced.ts";
import { headerOf, isBase64Encoded, partOf, typeOf, type Header, type Part } from "./part.ts";

const DEEPEST = 4;

/** The types that cloud-init tells by how a text starts, after any blanks. */
const MARKS = {
  "#!": "text/x-shellscript",
  "#cloud-config": "text/cloud-config",
  "#cloud-boothook": "text/cloud-boothook",
  "#include": "text/x-include-url",
  "#part-handler": "text/part-handler",
  "## template: jinja": "text/jinja2",
};

/** Only a text with this header near its start is taken for MIME. */
export function hasMimeVersion(text: string): boolean {
  return /mime-version:/i.test(text.slice(0, 4096));
}

/** The headers end at an empty line, or at the first line that is no header. */
export function messageOf(source: Traced): Part {
  const [block = ""] = /^(?:(?:[!-9;-~]*:|[ \t])[^\n]*\n)*(?:\r?\n)?/.exec(source.text) ?? [];
  const headers = source
    .slice(0, block.length)
    .matches(/^[!-9;-~]+:[^\n]*(?:\n[ \t][^\n]*)*/gm)
    .map((line): Header => {
      const colon = line.text.indexOf(":");
      return { name: line.text.slice(0, colon), value: line.text.slice(colon + 1).trim(), line };
    });
  return { headers, body: source.slice(block.length) };
}

function nestedParts(part: Part): Part[] {
  const declared = headerOf(part, "content-type")?.value ?? "";
  const [, quoted, bare] = /;\s*boundary\s*=\s*(?:"([^"]*)"|([^;\s]+))/i.exec(declared) ?? [];
  const boundary = quoted ?? bare;
  if (boundary === undefined) return [];
  const delimiter = `(?:^|\r?\n)--${boundary.replace(/[^\w]/g, "\\$&")}`;
  const [content = part.body] = part.body.split(new RegExp(`${delimiter}--[ \t]*(?=\r?\n|$)`, "g"));
  return content
    .split(new RegExp(`${delimiter}[ \t]*(?:\r?\n|$)`, "g"))
    .slice(1)
    .map(messageOf);
}

/** What cloud-init hands to its handlers: decoded, with nested documents opened, and each with its true type. */
export function handledParts(part: Part, depth = 0): Part[] {
  const declared = typeOf(part);
  if (declared.startsWith("multipart/") && depth < DEEPEST) {
    const nested = nestedParts(part);
    // Without a boundary that opens a part, its text goes to no handler.
    return nested.length > 0 || depth === 0 ? nested.flatMap((each) => handledParts(each, depth + 1)) : [part];
  }
  const body = isBase64Encoded(part) ? decoded(part.body) : part.body;
  if (!body) return [partOf("application/octet-stream", part.body)];
  const isSniffed = /^(?:|text\/plain|text\/x-shellscript|application\/(?:x-)?gzip)$/.test(declared);
  // Python does not take a byte order mark for a blank.
  const opening = body.text
    .replace(/^[^\S\uFEFF]+/, "")
    .slice(0, 20)
    .toLowerCase();
  const sniffed = Object.entries(MARKS).find(([mark]) => isSniffed && opening.startsWith(mark))?.[1];
  return [partOf(sniffed ?? declared, body)];
}
