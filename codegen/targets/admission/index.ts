// Kubernetes' own ValidatingAdmissionPolicies: a policy and a binding a rule, because actions are set by binding.
import type { CompiledRule } from "../../ir/rule.ts";
import { celSpecOf } from "../cel-spec.ts";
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

export const admission: Target = {
  name: "admission",
  judges: "admission",
  seesOneObject: "It looks up other objects, and a ValidatingAdmissionPolicy can see only one at a time.",
  check: (rule) => void celSpecOf(rule),
  emit: (rules) => kustomizedFolder("admission", rules.map(policyOf)),
};
