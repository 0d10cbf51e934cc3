// One policy a rule, because Kyverno reports only the first failure of a policy's rule and sets actions by policy.
import type { CompiledRule } from "../../ir/rule.ts";
import { celCheckOf } from "../cel-check.ts";
import { preconditionsOf } from "../guard/jmespath.ts";
import { policyName, servedTypes, type Artifact, type Target } from "../target.ts";
import { kustomizedFolder, template } from "../templates.ts";
import policyTemplate from "./cluster-policy.yaml.hbs";
import { KYVERNO_SEVERITIES } from "./severities.ts";

const renderPolicy = template(policyTemplate);

function policyOf(rule: CompiledRule): Artifact {
  const content = renderPolicy({
    ...rule,
    ...celCheckOf(rule),
    name: policyName(rule),
    kyvernoSeverity: KYVERNO_SEVERITIES[rule.severity],
    kinds: servedTypes(rule).map(({ apiVersion, kind }) => `${apiVersion}/${kind}`),
    preconditions: preconditionsOf(rule),
  });
  return { path: `${rule.id}.yaml`, content };
}

export const kyverno: Target = {
  name: "kyverno",
  judges: "admission",
  check: (rule) => void policyOf(rule),
  emit: (rules) => kustomizedFolder("kyverno/cluster-policies", rules.map(policyOf)),
};
