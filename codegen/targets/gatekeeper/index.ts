// The Rego is the older syntax with future keywords, which every Gatekeeper takes, and has its helpers inlined.
import { engineMessage, type CompiledRule } from "../../ir/rule.ts";
import { RegoPrinter } from "../../languages/rego/printer.ts";
import { apiGroup, isOfRuleType, notIgnored, policyName, printable, servedTypes } from "../target.ts";
import type { Artifact, Target } from "../target.ts";
import { kustomizedFolder, template } from "../templates.ts";
import constraintTemplate from "./constraint.yaml.hbs";
import policyTemplate from "./policy.rego.hbs";
import templateTemplate from "./template.yaml.hbs";

const renderPolicy = template(policyTemplate);
const renderTemplate = template(templateTemplate);
const renderConstraint = template(constraintTemplate);

function namesOf(rule: CompiledRule): { name: string; constraintKind: string; templateName: string } {
  const name = policyName(rule);
  const constraintKind = name.replace(/(?:^|-)(.)/g, (_match, first: string) => first.toUpperCase());
  return { name, constraintKind, templateName: constraintKind.toLowerCase() };
}

function templateOf(rule: CompiledRule): Artifact {
  const printed = new RegoPrinter().print(printable(isOfRuleType(rule), rule.condition, notIgnored(rule)));
  const rego = renderPolicy({ ...namesOf(rule), ...printed, message: engineMessage(rule) });
  // Spaces, because YAML tools rewrite a block that holds tabs as one long quoted line.
  const content = renderTemplate({ ...rule, ...namesOf(rule), rego: rego.replaceAll("\t", "  ") });
  return { path: `${rule.id}.yaml`, content };
}

function constraintOf(rule: CompiledRule): Artifact {
  const types = servedTypes(rule);
  const groups = [...new Set(types.map(apiGroup))].map((group) => ({
    group,
    kinds: [...new Set(types.filter((type) => apiGroup(type) === group).map(({ kind }) => kind))],
  }));
  return { path: `${rule.id}.yaml`, content: renderConstraint({ ...rule, ...namesOf(rule), groups }) };
}

export const gatekeeper: Target = {
  name: "gatekeeper",
  judges: "admission",
  check: (rule) => void templateOf(rule),
  emit: (rules) => [
    ...kustomizedFolder("gatekeeper/templates", rules.map(templateOf)),
    ...kustomizedFolder("gatekeeper/constraints", rules.map(constraintOf)),
  ],
};
