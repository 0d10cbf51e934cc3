// A MIME document as Go's net/mail and mime/multipart read it, in Karpenter and in nodeadm.
import type { Traced } from "../traced.ts";
import { headerOf, type Header, type Part } from "./part.ts";

export interface MimeFault {
  /** `top` is the document's own headers. Only the last kind is no error to Karpenter, which keeps the parts before it. */
  readonly kind: "top" | "part" | "unterminated" | "cut short";
  readonly reason: string;
  /** The line at fault. */
  readonly line: Traced;
}

export interface Multipart {
  readonly boundary?: string;
  readonly parts: readonly Part[];
  /** What stands before the first part, and after the closing line. */
  readonly preamble?: Traced;
  readonly epilogue?: Traced;
  readonly fault?: MimeFault;
}

const TOKEN = "[!#-'*+\\-.0-9A-Z^-~]+";
const MEDIA_TYPE = new RegExp(`^\\s*(${TOKEN}(?:/${TOKEN})?)\\s*(?=;|$)`);
const PARAMETER = new RegExp(String.raw`\s*;\s*(${TOKEN})\s*=\s*(?:(${TOKEN})|"((?:[^"\\]|\\.)*)")`, "gy");
const PART_HEADER = /^[ !#-'*+\-.0-9A-Z^-z|~]+:[\t -~\u0080-\uffff]*$/;

/** Nothing if Go cannot parse the header. */
export function mediaTypeOf(header: string): { type: string; parameters: Map<string, string> } | undefined {
  const [opening, type] = MEDIA_TYPE.exec(header) ?? [];
  if (opening === undefined || type === undefined) return undefined;
  const parameters = new Map<string, string>();
  let rest = header.slice(opening.length);
  for (const [written, name = "", bare, quoted = ""] of rest.matchAll(PARAMETER)) {
    const value = bare ?? quoted.replace(/\\([()<>@,;:\\"/[\]?=])/g, "$1");
    if ((parameters.get(name.toLowerCase()) ?? value) !== value) return undefined;
    parameters.set(name.toLowerCase(), value);
    rest = rest.slice(written.length);
  }
  return /^\s*;?\s*$/.test(rest) ? { type: type.toLowerCase(), parameters } : undefined;
}

function lineAt(document: Traced, start: number): Traced {
  return document.slice(start, document.text.indexOf("\n", start) + 1 || undefined);
}

/** With neither the start of a body nor a bad line, the text ended among the headers. */
function readHeaders(
  document: Traced,
  start: number,
  isStrict: boolean,
): { headers: Header[]; bodyStart?: number; badLine?: Traced } {
  const headers: Header[] = [];
  const folded = /[^\n]+(?:\n[ \t][^\n]*)*\n?|\n/y;
  for (let next = start; next < document.text.length; next = folded.lastIndex) {
    const line = lineAt(document, next);
    if (/^\r?\n$/.test(line.text)) return { headers, bodyStart: next + line.text.length };
    folded.lastIndex = next;
    const lines = (folded.exec(document.text)?.[0] ?? "").replace(/\r?\n$/, "").split(/\r?\n/);
    const header = lines.map((piece) => piece.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, "")).join(" ");
    const colon = header.indexOf(":");
    const isSound = isStrict ? line.text.includes(":") && PART_HEADER.test(header) : colon >= 0;
    if (!isSound || /^[ \t]/.test(line.text)) return { headers, badLine: line };
    headers.push({ name: header.slice(0, colon), value: header.slice(colon + 1).replace(/^[ \t]+/, ""), line });
  }
  return { headers };
}

/** Go decodes this one encoding by itself, and drops the header that names it. It refuses an escape that a line cuts off. */
function withoutQuotedPrintable(part: Part): Part | undefined {
  const encoding = headerOf(part, "content-transfer-encoding");
  if (encoding?.value.toLowerCase() !== "quoted-printable") return part;
  if (/=[^\n]?=[ \t\r]*$|[^\t\r\n -~\u0080-\uffff]/m.test(part.body.text.replace(/=[\dA-Fa-f]{2}/g, "x")))
    return undefined;
  const text = part.body.text
    .replace(/(?<![ \t])[ \t]+(?=\r?\n|$)/g, "")
    .replace(/=(?:\r?\n|$)|(?:=[\dA-Fa-f]{2})+/g, (escapes) =>
      Buffer.from(escapes.replace(/[=\s]/g, ""), "hex").toString(),
    );
  return {
    headers: part.headers.filter(({ name }) => name.toLowerCase() !== "content-transfer-encoding"),
    body: part.body.unquotedTo(text),
  };
}

function readParts(document: Traced, written: Traced, start: number, boundary: string): Multipart {
  const { text } = document;
  const delimiter = `--${boundary}`;
  const after = (line: Traced): string | undefined =>
    line.text.startsWith(delimiter)
      ? line.text.slice(delimiter.length).replace(/^(--)?[ \t]*(?=\r?\n|$)/, "$1")
      : undefined;

  // The first delimiter decides how lines end. Until then, Go expects CRLF.
  let line = lineAt(document, start);
  let position = start;
  while (line.text !== "" && !/^(?:\r?\n|--(?:\r\n)?)$/.test(after(line) ?? "")) {
    line = lineAt(document, (position += line.text.length));
  }
  const lineEnd = after(line) === "\n" ? "\n" : "\r\n";
  const parts: Part[] = [];
  const read = { boundary, parts, preamble: written.slice(start, position) };
  const failed = (kind: MimeFault["kind"], reason: string, at = line): Multipart => ({
    ...read,
    fault: { kind, reason, line: at },
  });

  while (after(line) === lineEnd) {
    const { headers, bodyStart, badLine } = readHeaders(document, position + line.text.length, true);
    if (badLine) return failed("part", "a line among the headers of a part is no header", badLine);
    if (bodyStart === undefined) return read;
    const opensAt = (index: number): boolean =>
      text.startsWith(delimiter, index) && /^(?:[ \t\r\n]|--|$)/.test(text.substr(index + delimiter.length, 2));
    let bodyEnd = (position = bodyStart);
    for (let from = bodyStart; !opensAt(position); from = bodyEnd + 1) {
      bodyEnd = text.indexOf(lineEnd + delimiter, from);
      if (bodyEnd < 0) {
        const last = lineAt(document, text.lastIndexOf("\n", text.lastIndexOf(delimiter)) + 1);
        return failed("unterminated", "the last part has no closing boundary", last);
      }
      position = bodyEnd + lineEnd.length;
    }
    const part = withoutQuotedPrintable({ headers, body: written.slice(bodyStart, bodyEnd) });
    if (!part) return failed("part", "a part is not valid quoted-printable");
    parts.push(part);
    line = lineAt(document, position);
  }
  if (after(line) === "--" || after(line) === `--${lineEnd}`) {
    return { ...read, epilogue: written.slice(position + line.text.length) };
  }
  return line.text.endsWith("\n")
    ? failed("unterminated", "a line starts as a boundary, but neither opens a part nor closes the document")
    : failed("cut short", "the text ends where a boundary should be");
}

/** The structure is read from `document`, which may be a masked form of `written`. */
export function readAsGo(written: Traced, document = written): Multipart {
  const { headers, bodyStart = document.text.length, badLine } = readHeaders(document, 0, false);
  const declaration = headerOf({ headers }, "content-type");
  const refused = (reason: string, line = declaration?.line ?? lineAt(document, 0)): Multipart => ({
    parts: [],
    fault: { kind: "top", reason, line },
  });
  if (badLine) return refused("a line among the first headers is no header", badLine);
  const media = mediaTypeOf(declaration?.value ?? "");
  if (!media) return refused("the first Content-Type header is missing or malformed");
  if (!media.type.startsWith("multipart/")) return refused("the first Content-Type is not multipart");
  const boundary = media.parameters.get("boundary");
  return boundary ? readParts(document, written, bodyStart, boundary) : refused("no boundary is declared");
}

/** As Karpenter writes it: under its own boundary, with the headers in order and no carriage return. */
export function writeAsKarpenter(parts: readonly Part[]): string {
  const canonical = (name: string): string =>
    name.includes(" ") ? name : name.toLowerCase().replace(/(?<=^|-)[a-z]/g, (letter) => letter.toUpperCase());
  const written = parts.map(({ headers, body }) => {
    const lines = headers
      .map(({ name, value }) => ({ name: canonical(name), value }))
      .toSorted((left, right) => Number(left.name > right.name) - Number(left.name < right.name))
      .map(({ name, value }) => `${name}: ${value}\n`);
    return `--//\n${lines.join("")}\n${body.text}\n`;
  });
  const top = 'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="//"\n\n';
  return `${top}${written.join("")}--//--\n`.replaceAll("\r", "");
}
