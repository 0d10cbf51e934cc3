// The policy type that succeeds ClusterPolicy. Its actions are set by policy, so each rule has its own.
import type { CompiledRule } from "../../ir/rule.ts";
import { celSpecOf } from "../cel-spec.ts";
import { KYVERNO_SEVERITIES } from "../kyverno/severities.ts";
import { policyName, type Artifact, type Target } from "../target.ts";
import { kustomizedFolder, template } from "../templates.ts";
import policyTemplate from "./policy.yaml.hbs";

const renderPolicy = template(policyTemplate);

function policyOf(rule: CompiledRule): Artifact {
  const content = renderPolicy({
    ...rule,
    name: policyName(rule),
    kyvernoSeverity: KYVERNO_SEVERITIES[rule.severity],
    spec: celSpecOf(rule),
  });
  return { path: `${rule.id}.yaml`, content };
}

export const kyvernoValidating: Target = {
  name: "kyverno-validating",
  judges: "admission",
  seesOneObject: "It looks up other objects, which is built only for ClusterPolicies.",
  check: (rule) => void celSpecOf(rule),
  emit: (rules) => kustomizedFolder("kyverno/validating-policies", rules.map(policyOf)),
};
