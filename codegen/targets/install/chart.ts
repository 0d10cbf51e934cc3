// The output folder is itself the Helm chart, because a chart can read only the files below its root.
import manifest from "../../../package.json" with { type: "json" };
import type { Artifact } from "../target.ts";
import { template } from "../templates.ts";
import chartTemplate from "./chart/Chart.yaml.hbs";
import ignored from "./chart/helmignore.hbs";
import options from "./chart/options.tpl.hbs";
import policies from "./chart/policies.yaml.hbs";
import values from "./chart/values.yaml.hbs";

const FOLDERS = [
  "admission",
  "kyverno/validating-policies",
  "kyverno/cluster-policies",
  "gatekeeper/templates",
  "gatekeeper/constraints",
];

/** Closed, so that a misspelt `enforce` is refused rather than left without effect. */
const VALUES_SCHEMA = {
  $schema: "http://json-schema.org/draft-07/schema#",
  type: "object",
  additionalProperties: false,
  properties: {
    policies: { enum: FOLDERS },
    enforce: { type: "boolean" },
    rules: { type: "object", additionalProperties: { enum: ["off", false, "audit", "warn", "deny"] } },
    excludedNamespaces: { type: "array", items: { type: "string", pattern: "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$" } },
    disregardIgnoreAnnotation: { type: "boolean" },
    v1Only: { type: "boolean" },
    // What Helm passes down to a chart that is another's dependency.
    global: { type: "object" },
    enabled: { type: "boolean" },
  },
};

/** The two templates are Helm's own, and are written as they stand. */
export const CHART: readonly Artifact[] = [
  { path: "Chart.yaml", content: template(chartTemplate)({ version: manifest.version }) },
  { path: ".helmignore", content: ignored },
  { path: "values.yaml", content: values },
  { path: "values.schema.json", content: `${JSON.stringify(VALUES_SCHEMA, null, 2)}\n` },
  { path: "templates/_options.tpl", content: options },
  { path: "templates/policies.yaml", content: policies },
];
