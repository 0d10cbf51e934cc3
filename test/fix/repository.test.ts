// Fixes that need more than one YAML file to be judged. In these texts «old→new» marks what the fix changes.
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { withFiles } from "../../cli/engines/files.ts";
import { pod } from "../cli/karplint.ts";
import { poolWith } from "../cli/repository.ts";
import { library } from "../docs/project.ts";
import { describeWith } from "../engines/requirements.ts";
import { manifestBlock, poolInHcl } from "../input/terraform/support.ts";
import { indented, side } from "../text.ts";

/** Gives the notes, once the files are seen to be as they are marked. */
function fixed(marked: Record<string, string>, paths = ["."], afterwards?: (cwd: string) => Promise<unknown>) {
  const sideOfAll = (which: string) =>
    Object.fromEntries(Object.entries(marked).map(([name, text]) => [name, side(text, which)]));
  return withFiles(sideOfAll("$1"), async (cwd) => {
    const { notes } = await library.fixFiles(paths, { cwd });
    expect(
      Object.fromEntries(Object.keys(marked).map((name) => [name, readFileSync(join(cwd, name), "utf8")])),
    ).toEqual(sideOfAll("$2"));
    await afterwards?.(cwd);
    return notes.map(({ message }) => message);
  });
}

const NODE = 'nodeClassRef = { group = "karpenter.k8s.aws", kind = "EC2NodeClass", name = "a" }\n requirements = []';
const pool = (node: string, rest = "", name?: string) =>
  poolInHcl(`{\n ${rest}\n template = { spec = {\n ${NODE}\n ${node}\n } }\n }`, name);
const job = (metadata: string) =>
  `{\n "apiVersion" = "batch/v1"\n "kind" = "Job"\n "spec" = { "template" = {\n "metadata" = {\n${metadata}\n }\n "spec" = { "containers" = [] }\n } }\n}`;
const launch = (line: string) =>
  `resource "aws_launch_template" "a" {\n  user_data = base64encode(<<-E\n    #!/bin/bash\n    /etc/eks/bootstrap.sh ${line}\n  E\n  )\n}\n`;
const KEPT = '"karpenter.sh/do-not-disrupt" = "true"';

describeWith(["tofu"], "in Terraform", () => {
  const parses = (cwd: string) => execa("tofu", ["fmt", "-write=false"], { cwd, env: { TF_CLI_CONFIG_FILE: devNull } });

  it.each([
    ["a value", manifestBlock(pool('expireAfter = "«30d→720h»"'))],
    ["a key", manifestBlock(pool("«expireAfer→expireAfter» = var.life # why"))],
    [
      "a field that moves",
      manifestBlock(
        pool(
          'expireAfter = "720h"«→\n terminationGracePeriod = "1h"»',
          'limits = { cpu = 1 }«\n terminationGracePeriod = "1h"→»',
        ),
      ),
    ],
    ["the only entry of its map", manifestBlock(job(` «"labels" = {\n ${KEPT}\n }→"annotations" = { ${KEPT} }»`))],
    [
      "an item",
      manifestBlock(
        pool('taints = [\n { key = "a", effect = "NoSchedule" },«\n { key = "a", effect = "NoSchedule" },→»\n ]'),
      ),
    ],
    [
      "each instance at once",
      manifestBlock(pool('expireAfter = "«30d→720h»"', "", "each.key"), 'for_each = toset(["a", "b"])'),
    ],
    ["user data", launch('${var.name} --kubelet-extra-args «→"»--node-labels=a=${var.a} --max-pods=9«→"»')],
    ["a here-document", `locals {\n  pool = <<-EOT\n${indented(poolWith("«30d→720h»", "${var.name}"))}  EOT\n}`],
  ])("fixes %s, and leaves what OpenTofu can parse", async (_, text) => {
    for (const saved of [text, text.replaceAll("\n", "\r\n")])
      expect(await fixed({ "main.tf": saved }, ["."], parses)).toEqual([]);
  });

  it("fixes the template that a module fills in", async () => {
    const main = 'resource "kubectl_manifest" "a" {\n  yaml_body = templatefile("pool.tftpl", { name = "a" })\n}\n';
    expect(await fixed({ "main.tf": main, "pool.tftpl": poolWith("«30d→720h»", "${name}") })).toEqual([]);
  });

  it.each([
    manifestBlock(pool("expireAfter = var.life")),
    manifestBlock(pool('expireAfter = "${var.days}d"')),
    `locals {\n  pool = <<-EOT\n${indented(poolWith("${var.life}"))}  EOT\n}\n`,
    launch("main --kubelet-extra-args ${var.flags}"),
  ])("leaves an expression as it is: %j", async (text) => {
    const variables =
      'variable "life" { default = "30d" }\nvariable "days" { default = 30 }\nvariable "flags" { default = "--max-pods=9 --v=2" }\n';
    for (const files of [
      { "main.tf": variables + text },
      { "main.tf": text + variables },
      { "main.tf": text, "variables.tf": variables },
    ]) {
      expect(await fixed(files)).toEqual([expect.stringContaining("is not fixed")]);
    }
  });
});

it("keeps JSON as JSON when a field is the last of its map", async () => {
  const metadata =
    '{ «"labels": { "karpenter.sh/do-not-disrupt": "true" }→"annotations": { "karpenter.sh/do-not-disrupt": "true" }» }';
  expect(
    await fixed({
      "a.json": `{ "apiVersion": "v1", "kind": "Pod", "metadata": ${metadata}, "spec": { "containers": [] } }`,
    }),
  ).toEqual([]);
});

describe("under kustomize", () => {
  const base = { "base/kustomization.yaml": "resources: [pod.yaml]" };
  const overlay = (pointer: string) =>
    `resources: [../base]\npatches:\n  - target: { kind: Pod }\n    patch: "[{ op: replace, path: ${pointer}, value: a }]"\n`;

  it.each([[["."]], [["base"]]])("a field that a patch names stays, when %j is fixed", async (paths) => {
    const files = {
      ...base,
      "base/pod.yaml": pod,
      "prod/kustomization.yaml": overlay("/spec/nodeSelector/karpenter.sh~1provisioner-name"),
    };
    expect(await fixed(files, paths)).toEqual([expect.stringContaining("prod/kustomization.yaml")]);
  });

  it("any other is fixed", async () => {
    const marked = pod.replace("provisioner-name", "«provisioner-name→nodepool»");
    expect(
      await fixed({ ...base, "base/pod.yaml": marked, "prod/kustomization.yaml": overlay("/metadata/name") }),
    ).toEqual([]);
  });
});

it("declines the fixes that bring a finding because of another file, and makes the rest", async () => {
  const deployment = (name: string, annotation: string, label = "nodepool") =>
    `apiVersion: apps/v1\nkind: Deployment\nmetadata: { name: ${name}, namespace: a }\nspec:\n  template:\n    metadata: { annotations: { ${annotation} } }\n    spec:\n      nodeSelector: { karpenter.sh/${label}: work }\n      containers: [{ name: a }]\n`;
  const harmful = 'karpenter.sh/do-not-evict: "true"';
  const files = {
    "pool.yaml": poolWith("720h"),
    "a.yaml": `${deployment("a", harmful)}---\n${deployment("b", "", "«provisioner-name→nodepool»")}`,
    "c.yaml": deployment("c", harmful),
  };
  expect(await fixed(files)).toEqual(
    ["a", "c"].map((name) => expect.stringContaining(`do-not-disrupt-stalls-expiry on Deployment/a/${name}`)),
  );
});

it("leaves a finding that a comment silences", async () => {
  expect(
    await fixed({
      "a.yaml": pod.replace("    karpenter.sh", "    # karplint-ignore-next-line pod-selects-removed-label\n$&"),
    }),
  ).toEqual([]);
});
