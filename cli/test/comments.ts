// The comments of a fixture, which say what it should draw and at which versions.
import { karpenterVersion, kubernetesVersion } from "../config/versions.ts";

export interface Section {
  readonly source: string;
  /** The file, and the line that the document starts on. */
  readonly label: string;
  /** The rules that its `# expect:` comments name, if it has any. */
  readonly expected?: string[];
}

function directives(text: string, name: string): string[] {
  return [...text.matchAll(new RegExp(`^[ \\t]*#[ \\t]*${name}:(.*)$`, "gm"))].map(([, value = ""]) => value.trim());
}

export function sectionsOf(path: string, text: string): Section[] {
  let line = 1;
  return text.split(/^---(?=\s|$)[ \t]*/m).map((rest, index) => {
    // A comment may follow the separator on its line.
    const source = index === 0 ? rest : rest.replace(/^\r?\n/, "");
    const label = `${path}:${line + Number(source !== rest)}`;
    line += rest.split("\n").length - 1;
    const lists = directives(source, "expect");
    return { source, label, expected: lists.length > 0 ? (lists.join().match(/[^\s,]+/g) ?? []) : undefined };
  });
}

/** The versions that the file asks for. A file with the same comments always gives the same keys in the same order. */
export function versionsIn(text: string): Record<string, string> {
  const [karpenter] = directives(text, "karpenter");
  const [kubernetes] = directives(text, "kubernetes");
  return {
    ...(karpenter && { karpenter: karpenterVersion(karpenter) }),
    ...(kubernetes && { kubernetes: kubernetesVersion(kubernetes) }),
  };
}
