import type { Excerpt } from "../excerpt.ts";
import { collectionAt, endOfOpaque } from "./hcl.ts";
import { terraformHeredocAt } from "./heredocs.ts";

export interface Embedded {
  /** A here-document as Terraform hands it on, or an object as JSON. */
  readonly text: Excerpt;
  readonly isObject: boolean;
  /** The block that it is in, such as `aws_launch_template.workers`. */
  readonly owner: string | undefined;
}

const block = String.raw`^(?:resource|data|module|locals|variable|output)\b[^{\n]*`;
const beforeObject = String.raw`\b(?:manifest *=|(?:yaml|json)encode\()\s*(?=\{)`;

/** The here-documents of a Terraform file, and the objects that it makes manifests of. */
export function* embeddedInTerraform(source: Excerpt): Generator<Embedded> {
  const { text } = source;
  const token = new RegExp(String.raw`(${block})|(${beforeObject})|#|//|/\*|"|<<`, "gm");
  let owner: string | undefined;
  /** Objects before this index are inside one that holds no manifest. */
  let searched = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [, header, opensObject] = match;
    if (header !== undefined) {
      owner = header
        .replace(/^resource/, "")
        .match(/[\w-]+/g)
        ?.join(".");
    } else if (opensObject !== undefined) {
      const object = match.index < searched ? undefined : collectionAt(source, token.lastIndex);
      searched = object?.end ?? searched;
      if (!object?.value.text.includes('"apiVersion"')) continue;
      yield { text: object.value, isObject: true, owner };
      token.lastIndex = object.end;
    } else {
      const heredoc = terraformHeredocAt(source, match.index);
      if (heredoc) yield { text: heredoc.value, isObject: false, owner };
      token.lastIndex = heredoc?.end ?? endOfOpaque(text, match.index) ?? token.lastIndex;
    }
  }
}
