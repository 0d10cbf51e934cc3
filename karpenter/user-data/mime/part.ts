import type { Traced } from "../traced.ts";

export const NODE_CONFIG_TYPE = "application/node.eks.aws";

export interface Part {
  readonly headers: readonly Header[];
  readonly body: Traced;
}

export interface Header {
  readonly name: string;
  readonly value: string;
  /** Its first line as it was written. */
  readonly line?: Traced;
}

export function headerOf({ headers }: Pick<Part, "headers">, name: string): Header | undefined {
  return headers.find((header) => header.name.toLowerCase() === name);
}

/** In lower case, without its parameters. */
export function typeOf(part: Part): string {
  return (headerOf(part, "content-type")?.value ?? "").replace(/;.*/s, "").trim().toLowerCase();
}

export function isBase64Encoded(part: Part): boolean {
  return headerOf(part, "content-transfer-encoding")?.value.toLowerCase() === "base64";
}

export function partOf(type: string, body: Traced): Part {
  return { headers: [{ name: "Content-Type", value: type }], body };
}
