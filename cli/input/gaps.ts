// Says what the readers passed over, so that nothing goes unchecked in silence.
import type { Collector } from "./collector.ts";
import { findKarpenterObject, mentionsKarpenterKind } from "./formats/karpenter.ts";
import { positionIn } from "./lines.ts";
import type { TextOptions } from "./source.ts";

/** The path as one word of a command that the user may paste. */
function shellWord(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function howToRender(kind: "chart" | "kustomization", folder: string): string {
  return `run \`karplint check --render ${shellWord(folder)}${kind === "chart" ? " [--values FILE]" : ""}\``;
}

function reportTemplate(into: Collector, origin: number, { chart, discovered }: TextOptions): void {
  const { file, resources } = into;
  // A chart is listed as a whole, and other templates need not be manifests at all.
  const isManifest = resources.length > 0 || /\bkind["']?:/.test(file.text);
  if (discovered && !(chart === undefined ? isManifest : mentionsKarpenterKind(file.text))) return;
  const extent =
    resources.length > 0
      ? `partly checked: template directives from line ${positionIn(file, origin).line} on hide some of it`
      : "a template that is not YAML until it is rendered";
  const remedy =
    chart === undefined ? "render it and pipe the result to `karplint check -`" : howToRender("chart", chart);
  into.skip(`${extent}; ${remedy}`, { failed: false });
}

function reportEmpty(into: Collector, { discovered }: TextOptions): void {
  const origin = findKarpenterObject(into.file.text);
  if (origin >= 0) {
    const reason = "names a Karpenter kind, but not in a manifest that can be read; check what it produces instead";
    into.skip(reason, { failed: false, origin });
  } else if (!discovered) {
    into.skip("holds no Kubernetes object and no EKS user data", { failed: false });
  }
}

export function reportGaps(into: Collector, options: TextOptions): void {
  const [origin] = into.templated;
  if (origin !== undefined) reportTemplate(into, origin, options);
  else if (into.resources.length === 0 && into.skipped.length === 0) reportEmpty(into, options);
}
