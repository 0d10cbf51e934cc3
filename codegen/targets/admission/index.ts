// Kubernetes' own ValidatingAdmissionPolicies: a policy and a binding for each rule, and the same rules as a bundle.
import { engineMessage, type CompiledRule } from "../../ir/rule.ts";
import { celBundles, type CelBundle } from "../bundle/cel.ts";
import { celSpecOf, renderCelSpec } from "../cel-spec.ts";
import { policyName, type Artifact, type Target } from "../target.ts";
import { kustomizedFolder, template } from "../templates.ts";
import policyTemplate from "./policy.yaml.hbs";
import { screenOf } from "./screen.ts";

const renderPolicy = template(policyTemplate);

function policyOf(rule: CompiledRule): Artifact {
  return {
    path: `${rule.id}.yaml`,
    content: renderPolicy({ ...rule, name: policyName(rule), spec: celSpecOf(rule, screenOf(rule)) }),
  };
}

function bundledPolicyOf(bundle: CelBundle): Artifact {
  const validations = bundle.findings.map(({ rule, expression }) => ({
    expression: `!${expression}`,
    message: engineMessage(rule),
  }));
  return {
    path: `${bundle.name}.yaml`,
    content: renderPolicy({ ...bundle, spec: renderCelSpec({ ...bundle, validations }) }),
  };
}

export const admission: Target = {
  name: "admission",
  judges: "admission",
  seesOneObject: "It looks up other objects, and a ValidatingAdmissionPolicy can see only one at a time.",
  check: (rule) => void celSpecOf(rule),
  emit: (rules, settings) => [
    ...kustomizedFolder("admission", rules.map(policyOf)),
    ...kustomizedFolder("bundle/admission", celBundles(rules, settings, { hasBudget: true }).map(bundledPolicyOf)),
  ],
};
