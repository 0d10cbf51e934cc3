// One policy a rule, because Kyverno reports only the first failure of a policy's rule and sets actions by policy.
import type { CompiledRule } from "../../ir/rule.ts";
import { isJoin } from "../../ir/traverse.ts";
import type { Settings } from "../../ir/versions.ts";
import { celCheckOf } from "../cel-check.ts";
import { preconditionsOf } from "../guard/jmespath.ts";
import { policyName, servedTypes, type Artifact, type Target } from "../target.ts";
import { kustomizedFolder, template } from "../templates.ts";
import policyTemplate from "./cluster-policy.yaml.hbs";
import { joinCheckOf } from "./join.ts";
import { screenFor } from "./screen.ts";
import { KYVERNO_SEVERITIES } from "./severities.ts";

const renderPolicy = template(policyTemplate);

function policyOf(rule: CompiledRule, settings: Settings): Artifact {
  const content = renderPolicy({
    ...rule,
    ...(isJoin(rule.condition) ? joinCheckOf(rule, settings) : celCheckOf(rule)),
    name: policyName(rule),
    kyvernoSeverity: KYVERNO_SEVERITIES[rule.severity],
    kinds: servedTypes(rule).map(({ apiVersion, kind }) => `${apiVersion}/${kind}`),
    preconditions: [...preconditionsOf(rule), ...screenFor(rule)],
  });
  return { path: `${rule.id}.yaml`, content };
}

export const kyverno: Target = {
  name: "kyverno",
  judges: "admission",
  check: (rule) => void policyOf(rule, { versions: {} }),
  emit: (rules, settings) =>
    kustomizedFolder(
      "kyverno/cluster-policies",
      rules.map((rule) => policyOf(rule, settings)),
    ),
};
