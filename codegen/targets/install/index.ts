// What installs the admission targets with an operator's choices: kustomize components, Helm charts and Kyverno's role.
// None of it may sit in a folder of policies, all of which `kyverno apply` and `gator test` would read.
import type { CompiledRule } from "../../ir/rule.ts";
import { relatedTypes } from "../../ir/traverse.ts";
import { apiGroup, policyName, servedTypes, type Artifact } from "../target.ts";
import { kustomizedFolder, template } from "../templates.ts";
import { charts } from "./chart.ts";
import disregardIgnoreAnnotation from "./components/disregard-ignore-annotation.yaml.hbs";
import enforce from "./components/enforce.yaml.hbs";
import v1OnlyTemplate from "./components/v1-only.yaml.hbs";
import roleTemplate from "./kyverno-role.yaml.hbs";

const renderV1Only = template(v1OnlyTemplate);
const renderRole = template(roleTemplate);

function v1Only(rules: readonly CompiledRule[]): string {
  const policies = rules.flatMap((rule) => {
    const types = servedTypes(rule);
    const stable = types.filter(({ apiVersion }) => !/v\d+(?:alpha|beta)/.test(apiVersion));
    const kinds = stable.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`);
    return stable.length < types.length ? [{ name: policyName(rule), kinds }] : [];
  });
  return renderV1Only({ policies });
}

function kyvernoRole(rules: readonly CompiledRule[]): string {
  const types = rules.flatMap((rule) => [
    ...servedTypes(rule),
    ...relatedTypes(rule.condition).filter(({ plural }) => plural),
  ]);
  const groups = [...new Set(types.map(apiGroup))].sort().map((group) => ({
    group,
    resources: [...new Set(types.filter((type) => apiGroup(type) === group).map(({ plural }) => plural))].sort(),
  }));
  return renderRole({ groups });
}

export function installers(kyvernoRules: readonly CompiledRule[]): Artifact[] {
  const role = kyvernoRole(kyvernoRules);
  const components = {
    enforce,
    "disregard-ignore-annotation": disregardIgnoreAnnotation,
    "v1-only": v1Only(kyvernoRules),
  };
  return [
    ...charts(role),
    ...Object.entries(components).map(([name, content]) => ({
      path: `components/${name}/kustomization.yaml`,
      content,
    })),
    ...kustomizedFolder("kyverno-rbac", [{ path: "cluster-role.yaml", content: role }]),
  ];
}
