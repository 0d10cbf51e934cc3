// The values of Karpenter's chart and of CI runners' charts, wherever a repository keeps them.
import { describe, expect, it } from "vitest";
import type { Files } from "../../cli/engines/files.ts";
import { library } from "../docs/project.ts";
import { indented } from "../text.ts";
import { checked, poolWith } from "./repository.ts";

const placed = async (files: Files, options = {}) =>
  (await checked(files, options)).findings.map(
    ({ rule, severity, file, line }) => `${rule} ${severity} ${file}:${line}`,
  );

const NAMED = "settings:\n  clusterName: main\n";
const FAULTY = `${NAMED}  vmMemoryOverheadPercent: 7.5\n`;

const application = (helm: string, more = "") => `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: karpenter }
spec:
  sources:
    - repoURL: public.ecr.aws/karpenter
      chart: karpenter
      targetRevision: 1.9.0
      helm:
${indented(helm, 8)}${more}`;

const release = (more: string, chart = "karpenter") => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: ${chart} }
spec:
  chart:
    spec: { chart: ${chart}, version: 1.9.0, sourceRef: { kind: HelmRepository, name: charts } }
${indented(more, 2)}`;
const inline = (values: string, chart?: string) => release(`values:\n${indented(values, 2)}`, chart);
const source = (url: string) =>
  `apiVersion: source.toolkit.fluxcd.io/v1\nkind: HelmRepository\nmetadata: { name: charts }\nspec: { url: "${url}" }\n`;
const OFFICIAL = { "source.yaml": source("oci://public.ecr.aws/karpenter") };

const terraform = (more: string) => `resource "helm_release" "karpenter" {
  repository = "oci://public.ecr.aws/karpenter"
  chart      = "karpenter"
  version    = "1.9.0"
${more}
}
`;
const set = (name: string, value: string) => `  set {\n    name = "${name}"\n    value = ${value}\n  }`;

const umbrella = (alias = "") => ({
  "chart/Chart.yaml": `apiVersion: v2\nname: mine\nversion: 1.0.0\ndependencies:\n  - { name: karpenter, version: 1.9.0, repository: "oci://public.ecr.aws/karpenter"${alias} }\n`,
});
const invalid = (severity: string, place: string) => [`controller-setting-invalid ${severity} ${place}`];

describe("a value is reported where it is written", () => {
  it.concurrent.each<[string, Files, string[]]>([
    [
      "in Argo CD's text",
      { "app.yaml": application(`values: |\n${indented(FAULTY, 2)}`) },
      invalid("error", "app.yaml:13"),
    ],
    [
      "in a file of Argo CD's other source, and only once",
      {
        "app.yaml": application("valueFiles: [$values/karpenter.yaml]\n", "    - ref: values\n"),
        "karpenter.yaml": FAULTY,
      },
      invalid("error", "karpenter.yaml:3"),
    ],
    [
      "in Argo CD's parameters",
      {
        "app.yaml": application(
          "parameters:\n  - { name: settings.clusterName, value: main }\n  - { name: logLevel, value: warn }\n",
        ),
      },
      invalid("error", "app.yaml:12"),
    ],
    ["in Flux", { ...OFFICIAL, "release.yaml": inline(FAULTY) }, invalid("error", "release.yaml:10")],
    [
      "in helmfile",
      {
        "helmfile.yaml": `repositories:\n  - { name: aws, url: public.ecr.aws/karpenter, oci: true }\nreleases:\n  - name: web\n    chart: other/web\n    values: [{ logLevel: warn }]\n  - name: scaler\n    chart: aws/karpenter\n    version: 1.9.0\n    values:\n      - values.yaml\n      - logLevel: warn\n`,
        "values.yaml": NAMED,
      },
      invalid("error", "helmfile.yaml:12"),
    ],
    [
      "in Terraform's template",
      {
        "main.tf": terraform('  values = [templatefile("values.yaml", { name = "main" })]'),
        "values.yaml": FAULTY.replace("main", "${name}"),
      },
      invalid("error", "values.yaml:3"),
    ],
    [
      "in Terraform's set, from a queue's attribute",
      {
        "main.tf": terraform(
          [set("settings.clusterName", '"main"'), set("settings.interruptionQueue", "aws_sqs_queue.main.arn")].join(
            "\n",
          ),
        ),
      },
      ["interruption-queue-not-a-name error main.tf:10"],
    ],
    [
      "in the module of add-ons, which gives more values",
      {
        "main.tf": `module "addons" {\n  source = "aws-ia/eks-blueprints-addons/aws"\n  karpenter = {\n    set = [{ name = "logLevel", value = "warn" }]\n  }\n}\n`,
      },
      invalid("warning", "main.tf:4"),
    ],
    [
      "in a file that nothing deploys",
      { "karpenter/values.yaml": FAULTY },
      invalid("warning", "karpenter/values.yaml:3"),
    ],
    [
      "under a dependency's name",
      { ...umbrella(), "chart/values.yaml": `karpenter:\n${indented(FAULTY, 2)}pools: []\n` },
      invalid("warning", "chart/values.yaml:4"),
    ],
    [
      "under a dependency's alias, in a chart that is deployed",
      {
        ...umbrella(", alias: scaler"),
        "chart/values.yaml": `scaler:\n${indented(FAULTY, 2)}`,
        "app.yaml":
          "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: { name: karpenter }\nspec: { source: { path: chart } }\n",
      },
      invalid("error", "chart/values.yaml:4"),
    ],
  ])("%s", async (_, files, expected) => expect(await placed(files)).toEqual(expected));
});

describe("nothing is reported", () => {
  it.concurrent.each<[string, Files]>([
    [
      "for a value that a later one replaces",
      {
        "main.tf": terraform(`  values = [file("values.yaml")]\n${set("settings.vmMemoryOverheadPercent", "0.06")}`),
        "values.yaml": FAULTY,
      },
    ],
    [
      "for a name that a Secret may give",
      { ...OFFICIAL, "release.yaml": release("valuesFrom: [{ kind: Secret, name: more }]\n") },
    ],
    [
      "for a name that an overlay may patch in",
      {
        ...OFFICIAL,
        "base/release.yaml": inline("replicas: 2\n"),
        "base/kustomization.yaml": "resources: [release.yaml]\n",
        "prod/kustomization.yaml":
          "resources: [../base]\npatches:\n  - target: { kind: HelmRelease }\n    patch: '[{ op: add, path: /spec/values/settings, value: { clusterName: main } }]'\n",
      },
    ],
    [
      "for Azure's chart",
      { "source.yaml": source("oci://mcr.microsoft.com/aks/karpenter"), "release.yaml": inline(FAULTY) },
    ],
    [
      "for the values of a chart of one's own",
      {
        "karpenter/Chart.yaml": "apiVersion: v2\nname: karpenter\nversion: 1.0.0\n",
        "karpenter/values.yaml": FAULTY,
        "pool.yaml": poolWith("720h"),
      },
    ],
    [
      "below an ignore comment",
      { "karpenter.yaml": FAULTY.replace("  vm", "  # karplint-ignore-next-line controller-setting-invalid\n  vm") },
    ],
  ])("%s", async (_, files) => {
    const { findings, failure } = await checked(files);
    expect({ findings, failure }).toEqual({ findings: [], failure: undefined });
  });
});

it("names the release in a finding, counts it once, and honours its annotation", async () => {
  const { findings, summary } = await library.checkText(application(`valuesObject:\n${indented(FAULTY, 2)}`));
  expect(findings.map(({ resource }) => resource.kind)).toEqual(["Application"]);
  expect(summary).toMatchObject({ resources: 1, withoutRules: {} });
  const ignoring = inline(FAULTY).replace(
    "name: karpenter",
    "name: karpenter, annotations: { karplint/ignore: controller-setting-invalid }",
  );
  expect((await checked({ ...OFFICIAL, "release.yaml": ignoring })).summary.suppressed.annotation).toBe(1);
});

it("gives each cluster the gates of its own controller", async () => {
  const cluster = (name: string, gate: boolean) => ({
    [`clusters/${name}/release.yaml`]: inline(`${NAMED}  featureGates: { staticCapacity: ${gate} }\n`),
    [`clusters/${name}/pool.yaml`]: poolWith("720h", "fixed", "\n  replicas: 2").replace("cpu: 100", "nodes: 5"),
  });
  expect(await placed({ ...cluster("prod", true), ...cluster("dev", false) })).toEqual([
    "feature-gate-off warning clusters/dev/pool.yaml:6",
  ]);
});

describe("the controller's settings decide what fits on a node", () => {
  // An m6i.large has 8 GiB, of which the default overhead takes 615 MiB and the kubelet 674.
  const files = (controller: string) => ({
    "controller.yaml": controller,
    "pool.yaml": `${poolWith("720h")}        - { key: node.kubernetes.io/instance-type, operator: In, values: [m6i.large] }\n`,
    "class.yaml": `apiVersion: karpenter.k8s.aws/v1\nkind: EC2NodeClass\nmetadata: { name: nodes }\nspec:\n  role: node\n  amiSelectorTerms: [{ alias: al2023@v20250915 }]\n  subnetSelectorTerms: [{ id: subnet-1 }]\n  securityGroupSelectorTerms: [{ id: sg-1 }]\n`,
    "pod.yaml": `apiVersion: v1\nkind: Pod\nmetadata: { name: large }\nspec:\n  nodeSelector: { karpenter.sh/nodepool: work }\n  containers: [{ name: main, resources: { requests: { memory: 7000Mi } } }]\n`,
  });
  const deployed = (env: string) =>
    `apiVersion: apps/v1\nkind: Deployment\nmetadata: { name: karpenter, namespace: kube-system }\nspec:\n  template:\n    spec:\n      containers:\n        - image: public.ecr.aws/karpenter/controller:1.9.0\n          env: [{ name: CLUSTER_NAME, value: main }, { name: VM_MEMORY_OVERHEAD_PERCENT, ${env} }]\n`;
  it.concurrent.each([
    ["the default", inline(NAMED), true],
    ["a lower overhead in values", inline(`${NAMED}  vmMemoryOverheadPercent: 0.05\n`), false],
    ["a lower overhead in the Deployment", deployed('value: "0.05"'), false],
    ["a higher one", deployed('value: "0.1"'), true],
    ["one that is not known", deployed("valueFrom: { secretKeyRef: { name: a, key: b } }"), false],
  ])("%s", async (_, controller, isTooLarge) => {
    const { findings } = await checked(files(controller));
    expect(findings.map(({ rule }) => rule)).toEqual(isTooLarge ? ["workload-fits-no-instance-type"] : []);
  });
});

describe("a runner's chart stands for the pods of its jobs", () => {
  const gitlab = (more = "") =>
    `runners:\n  config: |\n    [[runners]]\n      [runners.kubernetes]\n        namespace = "{{ .Release.Namespace }}"\n${indented(more, 8)}`;
  const PROTECTED = '"karpenter.sh/do-not-disrupt"';
  it.concurrent.each([
    ["GitLab's", inline(gitlab(), "gitlab-runner"), 9],
    [
      "GitLab's, protected",
      inline(gitlab(`[runners.kubernetes.pod_annotations]\n${PROTECTED} = "true"\n`), "gitlab-runner"),
    ],
    [
      "GitLab's, with only the manager protected",
      inline(`${gitlab()}podAnnotations: { ${PROTECTED}: "true" }\n`, "gitlab-runner"),
      9,
    ],
    ["GitLab's, on other nodes", inline(gitlab('[runners.kubernetes.node_selector]\nteam = "ci"\n'), "gitlab-runner")],
    ["GitLab's, with values from a Secret", release("valuesFrom: [{ kind: Secret, name: more }]\n", "gitlab-runner")],
    ["GitHub's", inline("template:\n  spec: { containers: [{ name: runner }] }\n", "gha-runner-scale-set"), 8],
    [
      "GitHub's, protected",
      inline(`template:\n  metadata: { annotations: { ${PROTECTED}: "true" } }\n`, "gha-runner-scale-set"),
    ],
  ])("%s", async (_, runner, line?: number) => {
    const expected = line ? [`ci-runner-can-be-consolidated warning runner.yaml:${line}`] : [];
    expect(await placed({ "runner.yaml": runner, "pool.yaml": poolWith("720h") })).toEqual(expected);
  });
});
