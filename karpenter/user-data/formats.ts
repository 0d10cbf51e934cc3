// Tells the formats of user data apart by how they start. The rules' portable forms use the same patterns.
import { gunzipSync } from "node:zlib";
import type { Traced } from "./traced.ts";

/** Karpenter's own test, which cloud-init and nodeadm do not share. */
export const MIME_START = /\s*(MIME-Version|Content-Type):/;

/** The blank lines and comments that a text starts with. */
export const LEADING_COMMENTS = /^([ \t\r]*(#[^\n]*)?\n)*[ \t]*/;

/** Lines that a YAML map can be made of, which the commands of a script are not. */
export const YAML_LINES = /((---\r?|["']?[A-Za-z][\w-]*["']?:[^\n]*|([ \t#]|- )[^\n]*|\r)?\n)*/;

export const OTHER_INTERPRETER = /#![^\n]*(python|perl|ruby|node|php|pwsh|expect)/;

export const NODE_CONFIG_OPENING = /["']?(apiVersion["']?: *["']?node\.eks\.aws\/|kind["']?: *["']?NodeConfig\b)/;

const joined = (...parts: RegExp[]): RegExp => new RegExp(parts.map(({ source }) => `(?:${source})`).join(""));

export const OPENINGS = {
  toml: joined(LEADING_COMMENTS, /\[\[? *"?settings"? *[.\]]|settings\.[\w".-]+ *=/),
  nodeConfig: joined(/^/, new RegExp(String.raw`${YAML_LINES.source}|\s*\{\s*([^\n]{0,200}, *)?`), NODE_CONFIG_OPENING),
  shell: /^\s*#![^\n]*[/ ](ba|da|z)?sh\b/,
  powerShell: joined(
    LEADING_COMMENTS,
    /<powershell>|(Add|Enable|Get|Import|Install|Invoke|New|Set|Start|Write)-[A-Z][a-z]|\$ErrorActionPreference/,
  ),
};

export type Format = keyof typeof OPENINGS;

export function formatOf(text: string): Format | undefined {
  return (Object.keys(OPENINGS) as Format[]).find((format) => OPENINGS[format].test(text));
}

export function isBase64(text: string): boolean {
  return /^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/.test(text.replace(/[\r\n]/g, ""));
}

const MOST_UNPACKED_BYTES = 256 * 1024;

/** Decodes base64, and gzip inside it. Gives nothing for other text, and for an archive that is damaged or too large. */
export function decoded(encoded: Traced): Traced | undefined {
  const text = encoded.text.trim();
  if (text === "" || !isBase64(text)) return undefined;
  const bytes = Buffer.from(text, "base64");
  try {
    const unpacked = text.startsWith("H4s") ? gunzipSync(bytes, { maxOutputLength: MOST_UNPACKED_BYTES }) : bytes;
    return encoded.trim().yielding(new TextDecoder("utf-8", { fatal: true }).decode(unpacked));
  } catch {
    return undefined;
  }
}
