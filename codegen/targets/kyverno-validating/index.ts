// The policy type that succeeds ClusterPolicy. There is one for each rule, and the same rules as a bundle.
import { engineMessage, type CompiledRule } from "../../ir/rule.ts";
import { quote } from "../../languages/cel/syntax.ts";
import { celBundles, type CelBundle } from "../bundle/cel.ts";
import { celSpecOf, renderCelSpec } from "../cel-spec.ts";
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

/** Kyverno reports only the first validation that fails, so there is one, whose message holds every finding. */
function bundledPolicyOf(bundle: CelBundle): Artifact {
  const messages = bundle.findings.map(
    ({ rule, expression }) => `  ${expression} ? ${quote(engineMessage(rule))} : ''`,
  );
  const findings = { name: "findings", expression: `[\n${messages.join(",\n")}\n].filter(text, text != '')` };
  const spec = renderCelSpec({
    ...bundle,
    variables: [...bundle.variables, findings],
    validations: [{ expression: "size(variables.findings) == 0", messageExpression: "variables.findings.join(' ')" }],
  });
  const summary = `karplint's rules of severity ${bundle.severity}`;
  const kyvernoSeverity = KYVERNO_SEVERITIES[bundle.severity];
  return { path: `${bundle.name}.yaml`, content: renderPolicy({ ...bundle, summary, kyvernoSeverity, spec }) };
}

export const kyvernoValidating: Target = {
  name: "kyverno-validating",
  judges: "admission",
  seesOneObject: "It looks up other objects, which is built only for ClusterPolicies.",
  check: (rule) => void celSpecOf(rule),
  emit: (rules, settings) => [
    ...kustomizedFolder("kyverno/validating-policies", rules.map(policyOf)),
    ...kustomizedFolder("bundle/kyverno", celBundles(rules, settings, { hasBudget: false }).map(bundledPolicyOf)),
  ],
};
