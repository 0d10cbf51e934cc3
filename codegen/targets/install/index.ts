// What installs the admission targets with an operator's choices: kustomize components, Helm charts and Kyverno's role.
// None of it may sit in a folder of policies, all of which `kyverno apply` and `gator test` would read.
import type { CompiledRule } from "../../ir/rule.ts";
import { relatedTypes } from "../../ir/traverse.ts";
import { apiGroup, DEFAULT_PACK_NAME, policyName, servedTypes, type Artifact, type BuildSettings } from "../target.ts";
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

function kyvernoRole(rules: readonly CompiledRule[], packName: string): string {
  const types = rules.flatMap((rule) => [
    ...servedTypes(rule),
    ...relatedTypes(rule.condition).filter(({ plural }) => plural),
  ]);
  const groups = [...new Set(types.map(apiGroup))].sort().map((group) => ({
    group,
    resources: [...new Set(types.filter((type) => apiGroup(type) === group).map(({ plural }) => plural))].sort(),
  }));
  return renderRole({ groups, packName });
}

/** Without `kyvernoRules`, the build has no Kyverno target. */
export function installers(
  built: readonly Artifact[],
  kyvernoRules: readonly CompiledRule[] | undefined,
  { packName = DEFAULT_PACK_NAME }: BuildSettings,
): Artifact[] {
  const role = kyvernoRules && kyvernoRole(kyvernoRules, packName);
  const components = {
    enforce,
    "disregard-ignore-annotation": disregardIgnoreAnnotation,
    ...(kyvernoRules && { "v1-only": v1Only(kyvernoRules) }),
  };
  const forKustomize = [
    ...Object.entries(components).map(([name, content]) => ({
      path: `components/${name}/kustomization.yaml`,
      content,
    })),
    ...(role ? kustomizedFolder("kyverno-rbac", [{ path: "cluster-role.yaml", content: role }]) : []),
  ];
  return [...forKustomize, ...charts([...built, ...forKustomize], role)];
}
