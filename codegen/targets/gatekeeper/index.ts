// The Rego is the older syntax with future keywords, which every Gatekeeper takes, and has its helpers inlined.
import { engineMessage, type CompiledRule } from "../../ir/rule.ts";
import { isJoin } from "../../ir/traverse.ts";
import { RegoPrinter, type Envelope } from "../../languages/rego/printer.ts";
import { literal, quote, set } from "../../languages/rego/syntax.ts";
import { guardOf, MIRROR_ANNOTATION } from "../guard/index.ts";
import { lookupsOf } from "../lookups.ts";
import { apiGroup, conditionOnAnyObject, policyName, servedTypes } from "../target.ts";
import type { Artifact, Target } from "../target.ts";
import { kustomizedFolder, template } from "../templates.ts";
import constraintTemplate from "./constraint.yaml.hbs";
import policyTemplate from "./policy.rego.hbs";
import syncSetTemplate from "./sync-set.yaml.hbs";
import templateTemplate from "./template.yaml.hbs";

const ENVELOPE: Envelope = {
  reserved: ["has_fault", "had_fault", "is_update", "is_exempt", "answers_for_it", "watched", "synced"],
  source: (types) => [
    `some id in ${literal(types.map(({ apiVersion, kind }) => [apiVersion, kind]))}`,
    "some resource in _synced(id[0], id[1])",
  ],
};

const renderPolicy = template(policyTemplate);
const renderSyncSet = template(syncSetTemplate);
const renderTemplate = template(templateTemplate);
const renderConstraint = template(constraintTemplate);

function namesOf(rule: CompiledRule): { name: string; constraintKind: string; templateName: string } {
  const name = policyName(rule);
  const constraintKind = name.replace(/(?:^|-)(.)/g, (_match, first: string) => first.toUpperCase());
  return { name, constraintKind, templateName: constraintKind.toLowerCase() };
}

function regoOf(rule: CompiledRule): string {
  const printer = new RegoPrinter(ENVELOPE);
  const use = { owner: "fault", subject: "input.review.object" };
  const fault = printer.print(conditionOnAnyObject(rule), use);
  const guard = guardOf(rule);
  return renderPolicy({
    ...namesOf(rule),
    ...fault,
    message: engineMessage(rule),
    ignored: printer.print(rule.ignored, use).statements,
    guard,
    isJoin: isJoin(rule.condition),
    watched: literal(guard.watched),
    controlledKinds: guard.controlledKinds.length > 0 && set(guard.controlledKinds.map(quote)),
    mirrorAnnotation: MIRROR_ANNOTATION,
  });
}

function templateOf(rule: CompiledRule): Artifact {
  // Spaces, because YAML tools rewrite a block that holds tabs as one long quoted line.
  const content = renderTemplate({ ...rule, ...namesOf(rule), rego: regoOf(rule).replaceAll("\t", "  ") });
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
  emit: (rules, settings) => [
    ...kustomizedFolder("gatekeeper/templates", rules.map(templateOf)),
    ...kustomizedFolder("gatekeeper/constraints", rules.map(constraintOf)),
    ...kustomizedFolder("gatekeeper/sync", [
      { path: "sync-set.yaml", content: renderSyncSet({ lookups: lookupsOf(rules, settings) }) },
    ]),
  ],
};
