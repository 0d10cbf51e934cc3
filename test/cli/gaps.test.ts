// No pool or node class passes in silence, and no file that is not ours fails a run.
import { describe, expect, it } from "vitest";
import { indented } from "../text.ts";
import { budget, soundBudget, WARNING } from "./karplint.ts";
import { checked, poolWith, SHORT, summarised } from "./repository.ts";

const beside = (files: Record<string, string>) => checked({ "sound.yaml": soundBudget, ...files });
const short = poolWith("30m");

describe("names, with a way to check it,", () => {
  it.each([
    ["main.ts", 'import { NodePool } from "./imports/karpenter.sh";\nnew NodePool(this, "a", {});', "cdk8s synth"],
    [
      "stack.ts",
      'import "aws-cdk-lib";\ncluster.addManifest("a", { apiVersion: "karpenter.sh/v1", kind: "NodePool" });',
      "cdk synth",
    ],
    ["stack.py", "from aws_cdk import App\nkarpenter.add_node_pool('a', {})", "cdk synth"],
    [
      "__main__.py",
      'import pulumi\nCustomResource("a", api_version="karpenter.sh/v1", kind="NodePool")',
      "renderYamlToDirectory",
    ],
    [
      "main.go",
      'ApiVersion: pulumi.String("karpenter.k8s.aws/v1"),\nKind: pulumi.String("EC2NodeClass"),',
      "renderYamlToDirectory",
    ],
    [
      "pool.jsonnet",
      "{\n  apiVersion: 'karpenter.sh/v1',\n  kind: 'NodePool',\n  spec: std.extVar('a') + {\n}",
      "karplint check -",
    ],
    [
      "apply.sh",
      `cat <<E | kubectl apply -f -\n${poolWith("720h", "read")}E\necho '\n${short}' | kubectl apply -f -`,
      "karplint check -",
    ],
    ["values.yaml", "pools:\n  - instanceTypes: [a]\n    consolidateAfter: 1m\n", "helm template"],
    [
      "main.tf",
      'resource "helm_release" "a" {\n  set {\n    name = "pool.expireAfter"\n    value = "1h"\n  }\n}\n',
      "helm template",
    ],
    ["values.yaml", "provisioner:\n  ttlSecondsAfterEmpty: 30\n", "helm template"],
    ["a.yaml", short.replace("/v1\n", "/v2\n"), "check the apiVersion"],
  ])("a pool in %s", async (file, text, remedy) => {
    const { skipped, exitCode } = await beside({ [file]: text });
    expect({ skipped, exitCode }).toEqual({
      skipped: [{ file, failed: false, reason: expect.stringContaining(remedy) }],
      exitCode: 0,
    });
  });

  it("and refuses to pass if nothing else was checked", async () => {
    const files = {
      "a.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n",
      "a.py": 'x("karpenter.sh/v1", kind="NodePool")',
    };
    expect(await checked(files)).toMatchObject({
      exitCode: 2,
      failure: expect.stringContaining("nothing was checked"),
    });
  });
});

it.each([
  [
    ".github/workflows/a.yml",
    `jobs:\n  a:\n    steps:\n      - run: |\n          kubectl apply -f - <<E\n${indented(short, 10)}          E\n`,
    `${SHORT} warning work`,
  ],
  [
    "a.yaml",
    `apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec:\n  values: |\n    extra:\n      - ${indented(short, 8).trimStart()}`,
    `${SHORT} warning work`,
  ],
  ["a.sh", `kubectl apply -f - <<E\n${budget()}E\n`, `${WARNING} warning queue`],
  ["a.yaml", short.replace("karpenter.sh/v1", "karpenter.k8s.aws/v1"), "api-group-wrong error work"],
  ["a.yaml", short.replace("karpenter.sh/v1", "karpenter.io/v1"), "api-group-wrong error work"],
  ["a.yaml", `${short}apiVersion: v1\nkind: Service\nmetadata: { name: web }\nspec: {}\n`, "key-repeated warning web"],
])("finds the fault in %s", async (file, text, expected) => {
  const report = await beside({ [file]: text });
  expect(summarised(report)).toEqual([expected]);
});

it("leaves another project's NodePool alone", async () => {
  expect(
    await beside({ "a.yaml": "apiVersion: hypershift.openshift.io/v1beta1\nkind: NodePool\nspec: {}\n" }),
  ).toMatchObject({ findings: [], skipped: [] });
});

describe("Helm values", () => {
  it("are judged by the fields that are Karpenter's, with no more than a warning", async () => {
    const values =
      "pools:\n  - name: a\n    disruption:\n      expireAfter: 5m\n    consolidateAftr: 1m\n    requirements:\n      - { key: kubernetes.io/arch, operator: OneOf, own: 1 }\n";
    const { findings, skipped } = await checked({ "values.yaml": values });
    expect(findings.map(({ fault, severity, line }) => `${fault} ${severity} ${line}`)).toEqual([
      `${SHORT} warning 4`,
      "field-misspelt warning 5",
      "value-invalid warning 7",
    ]);
    expect(skipped).toEqual([]);
  });

  it("do not count as checked when the chart has keys of its own", async () => {
    const { summary } = await checked({ "values.yaml": "pool:\n  expireAfter: 720h\n  sizes: [large]\n" });
    expect(summary).toMatchObject({ resources: 1, readInPart: 1 });
  });

  it("are read as the chart of eks-data-addons reads them", async () => {
    const values = (device: string) => ({
      "values.yaml": `ec2NodeClass:\n  karpenterRole: node\n  subnetSelectorTerms: { id: subnet-0123456789abcdef0 }\n  blockDevice: ${device}\n`,
    });
    expect(await checked(values("{ volumeSize: 20Gi, volumeType: gp9 }"))).toMatchObject({
      findings: [{ rule: "value-invalid" }],
      skipped: [],
      notes: [],
    });
    expect(await checked(values("[{ deviceName: a }]"))).toMatchObject({
      findings: [],
      notes: [{ line: 4, message: expect.stringContaining("default disk") }],
    });
  });
});

it.each([
  ["a.yaml", "a: [\n", 0],
  ["a.yaml", "pipeline {\n    apiVersion: v1\n    kind: Pod\n    metadata: a: b\n", 0],
  ["a.yaml", "a: \0", 0],
  ["a.tf", 'resource "helm_release" {{{', 0],
  ["a.yaml", `${short}a: [\n`, 2],
  ["a.yaml", `${budget()}a: [\n`, 2],
  ["a.yaml", `${soundBudget}\uFEFF---\n${short}`, 2],
])("a broken %s with %j gives exit code %i", async (file, text, exitCode) => {
  const report = await beside({ [file]: text });
  expect(report).toMatchObject({ exitCode, skipped: [{ file }] });
});
