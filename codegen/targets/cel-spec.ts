import type { CompiledRule } from "../ir/rule.ts";
import type { Code } from "../languages/cel/syntax.ts";
import { celCheckOf } from "./cel-check.ts";
import specTemplate from "./cel-spec.yaml.hbs";
import { isIgnored, matchConditionOf } from "./guard/cel.ts";
import { apiGroup, servedTypes } from "./target.ts";
import { template } from "./templates.ts";

const renderSpec = template(specTemplate);

/** The YAML of a ValidatingAdmissionPolicy's `spec`, which Kyverno's ValidatingPolicy extends. It skips what fails the `screen`. */
export function celSpecOf(rule: CompiledRule, screen?: Code): string {
  const types = servedTypes(rule);
  const firstOfEachVersion = types.filter(
    (type) => type === types.find((other) => other.apiVersion === type.apiVersion),
  );
  const resourceRules = firstOfEachVersion.map((first) => ({
    group: apiGroup(first),
    version: first.apiVersion.split("/").at(-1),
    resources: types.filter(({ apiVersion }) => apiVersion === first.apiVersion).map(({ plural }) => plural),
  }));
  const { variables, expression, message } = celCheckOf(rule);
  const ignored = isIgnored(rule);
  return renderSpec({
    resourceRules,
    matchCondition: matchConditionOf(rule, screen),
    variables: [ignored, ...variables],
    expression: `variables.${ignored.name} ||\n${expression}`,
    message,
  });
}
