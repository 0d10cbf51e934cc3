// A chart can read only the files below its root, so the output folder is itself a chart. Helm stores all of those files
// in each release, which may not exceed 1 MiB, so Kyverno's two sets of policies are a chart of their own.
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
  /** What it can install. The first is the default. */
  readonly folders: readonly string[];
  readonly ignored: readonly string[];
  readonly isKyverno: boolean;
}

const MAIN: Chart = {
  name: "karplint",
  folders: ["admission", "gatekeeper/templates", "gatekeeper/constraints"],
  ignored: [
    ".karplint-files",
    "rules.json",
    "components/",
    "conftest/",
    "kyverno/",
    "kyverno-rbac/",
    "schema/",
    "wasm/",
  ],
  isKyverno: false,
};

const KYVERNO: Chart = {
  name: "karplint-kyverno",
  folders: ["validating-policies", "cluster-policies"],
  ignored: [],
  isKyverno: true,
};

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
      // What Helm passes down to a chart that is another's dependency.
      global: { type: "object" },
      enabled: { type: "boolean" },
    },
  };
}

/** The two templates are Helm's own, and are written as they stand. */
function filesOf(chart: Chart): Artifact[] {
  return [
    { path: "Chart.yaml", content: template(chartTemplate)({ ...chart, version: manifest.version }) },
    { path: ".helmignore", content: template(ignoreTemplate)(chart) },
    { path: "values.yaml", content: template(valuesTemplate)({ ...chart, folder: chart.folders[0] }) },
    { path: "values.schema.json", content: `${JSON.stringify(valuesSchema(chart), null, 2)}\n` },
    { path: "templates/_options.tpl", content: options },
    { path: "templates/policies.yaml", content: policies },
  ];
}

export function charts(kyvernoRole: string): Artifact[] {
  const content = kyvernoRole.replace("name: karplint-kyverno", "name: {{ .Release.Name }}-kyverno");
  const ofKyverno = [...filesOf(KYVERNO), { path: "templates/cluster-role.yaml", content }];
  return [...filesOf(MAIN), ...ofKyverno.map((file) => ({ ...file, path: `kyverno/${file.path}` }))];
}
