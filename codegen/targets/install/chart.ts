// Three Helm charts: the output folder, kyverno/ and bundle/. Helm stores a chart's own files in each release, which may
// not exceed 1 MiB, but not those of its subcharts. So each chart reads a copy of its policies from a subchart.
import manifest from "../../../package.json" with { type: "json" };
import type { Artifact } from "../target.ts";
import { template } from "../templates.ts";
import chartTemplate from "./chart/Chart.yaml.hbs";
import ignoreTemplate from "./chart/helmignore.hbs";
import options from "./chart/options.tpl.hbs";
import policies from "./chart/policies.yaml.hbs";
import valuesTemplate from "./chart/values.yaml.hbs";

interface Chart {
  readonly name: string;
  /** Empty, or a folder's name and a slash. */
  readonly root: string;
  /** What it can install. The first is the default. */
  readonly folders: readonly string[];
  readonly isKyverno?: boolean;
}

const OTHER_ENGINES = ["admission", "gatekeeper/templates", "gatekeeper/constraints"];

const MAIN: Chart = { name: "karplint", root: "", folders: OTHER_ENGINES };
const BUNDLE: Chart = { name: "karplint-bundle", root: "bundle/", folders: [...OTHER_ENGINES, "kyverno"] };
const KYVERNO: Chart = {
  name: "karplint-kyverno",
  root: "kyverno/",
  folders: ["validating-policies", "cluster-policies"],
  isKyverno: true,
};

const SUBCHART = "manifests";

/** Closed, so that a misspelt `enforce` is refused rather than left without effect. */
function valuesSchema({ folders, isKyverno }: Chart): object {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    type: "object",
    additionalProperties: false,
    properties: {
      policies: { enum: folders },
      enforce: { type: "boolean" },
      rules: { type: "object", additionalProperties: { enum: ["off", false, "audit", "warn", "deny"] } },
      excludedNamespaces: { type: "array", items: { type: "string", pattern: "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$" } },
      disregardIgnoreAnnotation: { type: "boolean" },
      ...(isKyverno && { v1Only: { type: "boolean" } }),
      // What Helm adds for a subchart, and passes down to a chart that is another's dependency.
      [SUBCHART]: { type: "object" },
      global: { type: "object" },
      enabled: { type: "boolean" },
    },
  };
}

const below = (folder: string, files: readonly Artifact[]): Artifact[] =>
  files.flatMap(({ path, content }) => (path.startsWith(folder) ? { path: path.slice(folder.length), content } : []));

const chartFile = (name: string): string => template(chartTemplate)({ name, version: manifest.version });

/** One file for each folder that the build has. */
function subchartOf({ folders }: Chart, files: readonly Artifact[]): Artifact[] {
  const copies = [...folders, "gatekeeper/sync"].flatMap((folder) => {
    const own = below(`${folder}/`, files);
    const manifests = own.filter(({ path }) => path !== "kustomization.yaml").map(({ content }) => content);
    return own.length === 0 ? [] : { path: `${folder}.yaml`, content: `${manifests.join("---\n")}\n` };
  });
  return [{ path: "Chart.yaml", content: chartFile(SUBCHART) }, ...copies].map((file) => ({
    ...file,
    path: `charts/${SUBCHART}/${file.path}`,
  }));
}

/** The two templates are Helm's own, and are written as they stand. */
function filesOf(chart: Chart, built: readonly Artifact[], role: string | undefined): Artifact[] {
  const files = below(chart.root, built);
  const ignored = [...new Set(files.map(({ path }) => path.replace(/\/.*/, "/")))].sort();
  return [
    { path: "Chart.yaml", content: chartFile(chart.name) },
    { path: ".helmignore", content: template(ignoreTemplate)({ ignored }) },
    { path: "values.yaml", content: template(valuesTemplate)({ ...chart, folder: chart.folders[0] }) },
    { path: "values.schema.json", content: `${JSON.stringify(valuesSchema(chart), null, 2)}\n` },
    { path: "templates/_options.tpl", content: options },
    { path: "templates/policies.yaml", content: policies },
    ...(role ? [{ path: "templates/cluster-role.yaml", content: role }] : []),
    ...subchartOf(chart, files),
  ].map((file) => ({ ...file, path: chart.root + file.path }));
}

/** Without `kyvernoRole`, the build has no Kyverno target. */
export function charts(built: readonly Artifact[], kyvernoRole: string | undefined): Artifact[] {
  const role = kyvernoRole?.replace(/name: \S+-kyverno$/m, "name: {{ .Release.Name }}-kyverno");
  return [
    ...filesOf(MAIN, built, undefined),
    ...filesOf(BUNDLE, built, role && `{{- if eq .Values.policies "kyverno" }}\n${role}{{- end }}\n`),
    ...(role ? filesOf(KYVERNO, built, role) : []),
  ];
}
