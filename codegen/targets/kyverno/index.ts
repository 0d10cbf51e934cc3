// One policy a rule, because Kyverno reports only the first failure of a policy's rule and sets actions by policy.
import { engineMessage, type CompiledRule, type Severity } from "../../ir/rule.ts";
import { CelPrinter } from "../../languages/cel/printer.ts";
import { join, negate, quote } from "../../languages/cel/syntax.ts";
import { policyName, printable, servedTypes, type Artifact, type Target } from "../target.ts";
import { kustomizedFolder, template } from "../templates.ts";
import policyTemplate from "./cluster-policy.yaml.hbs";

const SEVERITIES: Readonly<Record<Severity, string>> = { error: "high", warning: "medium", info: "low" };

const renderPolicy = template(policyTemplate);

function policyOf(rule: CompiledRule): Artifact {
  const printer = new CelPrinter();
  const isSound = negate(printer.print(printable(rule.condition)));
  const content = renderPolicy({
    ...rule,
    name: policyName(rule),
    kyvernoSeverity: SEVERITIES[rule.severity],
    kinds: servedTypes(rule).map(({ apiVersion, kind }) => `${apiVersion}/${kind}`),
    expression: join("||", [isSound, printer.print(rule.ignored)]).text,
    variables: printer.variables,
    // An expression rather than `message`, in which Kyverno would substitute what looks like its variables.
    message: quote(engineMessage(rule)),
  });
  return { path: `${rule.id}.yaml`, content };
}

export const kyverno: Target = {
  name: "kyverno",
  judges: "admission",
  check: (rule) => void policyOf(rule),
  emit: (rules) => kustomizedFolder("kyverno/cluster-policies", rules.map(policyOf)),
};
