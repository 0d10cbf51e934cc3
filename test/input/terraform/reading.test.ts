import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type Files, withFiles } from "../../../cli/engines/files.ts";
import { indented } from "../../text.ts";
import { header, nodeClassHeader, readAll, readTerraform, textAt, unknown, valueAt } from "../support.ts";
import { manifestBlock, poolInHcl } from "./support.ts";

const userData = ["spec", "userData"];
const heredoc = (body: string) =>
  `resource "aws_launch_template" "workers" {\n  a = <<-EOT\n${indented(body)}  EOT\n}\n`;
const inFolder = (files: Files, paths = ["."]) => withFiles(files, (cwd) => readAll(paths, { cwd }));

async function only(text: string, path?: string) {
  const { resources, skipped } = await readTerraform(text, path);
  expect([resources.length, skipped.filter(({ failed }) => failed)]).toEqual([1, []]);
  return resources[0];
}

describe("here-documents", () => {
  it("hold manifests", async () => {
    const body = `${nodeClassHeader}spec:\n  role: \${lookup(var.b, "}")}\n  userData: |\n    run \${var.a} $\${HOME} end\n`;
    const resource = await only(`\uFEFF${heredoc(body).replaceAll("\n", "\r\n")}`);
    expect(resource.object.spec).toEqual({ role: unknown, userData: "run {{var.a}} ${HOME} end\n" });
    expect(textAt(resource, userData, "end")).toBe("end");
    expect(resource.locate(["kind"])).toEqual({ line: 4, column: 5 });
  });

  it("are read a branch at a time where a directive cannot be decided", async () => {
    const text = heredoc(`${header}spec:\n  a: 1\n%{ if var.b ~}\n  b: 2\n%{ endif ~}\n`).replace(/^ +%/gm, "%");
    expect(await readTerraform(text)).toMatchObject({
      resources: [{ partial: true, object: { spec: { a: 1 } } }],
      branches: [{ object: { spec: { a: 1, b: 2 } } }],
      skipped: [{ failed: false, reason: expect.stringContaining("terraform show -json") }],
    });
  });

  it("fail if they are broken whatever is filled in", async () => {
    const { skipped } = await readTerraform(heredoc(`${header}a: \${b}\nc: d: e\n`));
    expect(skipped).toMatchObject([{ failed: true, reason: expect.stringMatching(/^line 8: /) }]);
  });

  it("are not found in comments and strings", async () => {
    await only(`/*\n${heredoc(header)}*/\n# a = <<EOT\nlocals {\n  b = "/* <<EOT"\n}\n${heredoc(header)}`);
  });

  it("hold user data, and a variable's description does not", async () => {
    const described = 'variable "a" {\n  description = <<E\nPassed to /etc/eks/bootstrap.sh as it is.\nE\n}\n';
    const resource = await only(
      described + heredoc("#!/bin/bash\n/etc/eks/bootstrap.sh ${var.names[0]} $${A} --flag\n"),
    );
    expect(resource.object).toEqual({
      apiVersion: "karplint/v1",
      kind: "UserData",
      metadata: { name: "aws_launch_template.workers" },
      spec: { userData: "#!/bin/bash\n/etc/eks/bootstrap.sh {{var.names_0}} ${A} --flag\n" },
    });
    expect(textAt(resource, userData, "--flag")).toBe("--flag");
  });

  it("hold a command that pipes a manifest to kubectl", async () => {
    expect((await only(heredoc(`kubectl apply -f - <<DOC\n${header}DOC\n`))).object.kind).toBe("NodePool");
  });
});

describe("objects", () => {
  it("take locals, defaults and functions, and leave the rest unknown", async () => {
    const spec = `merge(local.common, {
      role = "x-\${aws_iam_role.a.name}", size = var.size # a comment, with a }
      terms = [for id in var.ids : { id = id }]
      tags = { (var.key) = "a" }
    })`;
    const resource = await only(
      `locals {\n  common = { on = true, size = 1 }\n}\nvariable "size" { default = 20 }\nvariable "ids" { default = ["a"] }\n${manifestBlock(poolInHcl(spec))}`,
    );
    expect(resource.object.spec).toEqual({ on: true, size: 20, role: unknown, terms: [{ id: "a" }], tags: unknown });
    expect(textAt(resource, ["spec", "size"])).toMatch(/^size = var.size/);
    expect(textAt(resource, ["spec", "on"])).toBe("on = true, size = 1 }");
  });

  it("keep the keys, but not the values, that an unknown map may override", async () => {
    const specOf = async (spec: string) =>
      (await only(`variable "blank" { default = {} }\n${manifestBlock(poolInHcl(spec))}`)).object.spec;
    expect(await specOf("merge({ a = 1 }, var.other)")).toEqual({ a: unknown });
    expect(await specOf("merge(var.other, { a = 1 })")).toEqual({ a: 1 });
    expect(await specOf("merge({ a = 1 }, var.blank)")).toEqual({ a: 1 });
  });

  it("are read once for each side of a conditional, and inside a loop over what is not known", async () => {
    const spec = '{ a = var.a ? "x" : "y", taints = [for key in var.keys : { key = key, effect = "Wrong" }] }';
    const { branches = [] } = await readTerraform(manifestBlock(poolInHcl(spec)));
    expect(branches.map(({ object }) => object.spec)).toMatchObject([
      { a: "x" },
      { a: "y" },
      { taints: [{ key: unknown, effect: "Wrong" }, unknown] },
    ]);
  });

  it.each([
    [
      'for_each = toset(["b", "a"])',
      "each.key",
      [
        ["a", false],
        ["b", false],
      ],
    ],
    [
      "count = 2",
      '"p${count.index}"',
      [
        ["p0", false],
        ["p1", false],
      ],
    ],
    ["for_each = var.unknown", "each.key", [[unknown, true]]],
    ["for_each = {}", "each.key", [[unknown, true]]],
    ["count = 0", '"off"', [["off", true]]],
  ])("are made for each instance of %s", async (line, name, expected) => {
    const { resources } = await readTerraform(manifestBlock(poolInHcl("{}", name), line));
    expect(resources.map((each) => [valueAt(each, ["metadata", "name"]), each.mayBeAbsent ?? false])).toEqual(expected);
  });

  it("are read in .tf.json", async () => {
    const manifest = { apiVersion: "karpenter.sh/v1", kind: "NodePool", spec: { weight: "${local.weight + 1}" } };
    const text = JSON.stringify(
      { locals: { weight: 1 }, resource: { kubernetes_manifest: { a: { "//": "note", manifest } } } },
      null,
      2,
    );
    const resource = await only(text, "main.tf.json");
    expect(resource.object.spec).toEqual({ weight: 2 });
    expect(textAt(resource, ["spec", "weight"])).toMatch(/^"weight": "\$\{local/);
  });

  it("are read behind a function that is not known, and beside a syntax error", async () => {
    const { resources, skipped } = await readTerraform(
      `${manifestBlock(`unknown(${poolInHcl("{ weight = 1 }")})`)}locals {\n  a = = 1\n}\n`,
    );
    expect(resources).toMatchObject([{ partial: true, object: { spec: { weight: 1 } } }]);
    expect(skipped).toMatchObject([{ failed: false, reason: expect.stringMatching(/^line 11: partly checked/) }]);
  });

  it("are named if their spec is not known", async () => {
    const { resources, skipped } = await readTerraform(manifestBlock(poolInHcl("var.spec")));
    expect(skipped).toMatchObject([{ reason: expect.stringMatching(/^line 7: partly checked/) }]);
    expect(resources[0].gap).toEqual(skipped[0]);
  });
});

describe("a repository", () => {
  const module = {
    "modules/pool/main.tf": `variable "weight" { default = 1 }\nvariable "name" {}\nresource "kubectl_manifest" "a" {\n  yaml_body = templatefile("\${path.module}/pool.tftpl", { name = var.name, weight = var.weight })\n}\n`,
    "modules/pool/pool.tftpl":
      "apiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata:\n  name: ${name}\nspec:\n  weight: ${weight}\n",
  };
  const call = (rest: string) => `module "pool" {\n  source = "../../modules/pool"\n  ${rest}\n}\n`;
  const summary = ({ resources }) =>
    resources.map(({ object, deployer, file }) => [
      object.metadata.name,
      object.spec.weight,
      deployer?.name,
      file.path,
    ]);

  it("has each module read with what its callers give it", async () => {
    const files = {
      ...module,
      "envs/a/main.tf": call('name = "a"'),
      "envs/b/main.tf": call('name = "b"\n  weight = local.weight'),
      "envs/b/locals.tf": "locals {\n  weight = 5\n}\n",
    };
    const expected = [
      ["a", 1, "envs/a", "modules/pool/pool.tftpl"],
      ["b", 5, "envs/b", "modules/pool/pool.tftpl"],
    ];
    expect(summary(await inFolder(files))).toEqual(expected);
    expect(summary(await inFolder(files, ["envs/b/main.tf"]))).toEqual([expected[1]]);
  });

  it("has a cluster for each .tfvars file, over those that Terraform reads by itself", async () => {
    const files = {
      "main.tf": module["modules/pool/main.tf"],
      "pool.tftpl": module["modules/pool/pool.tftpl"],
      "terraform.tfvars": 'name = "first"\nweight = 2\n',
      "a.auto.tfvars.json": '{ "name": "auto" }',
    };
    expect(summary(await inFolder(files))).toEqual([["auto", 2, undefined, "pool.tftpl"]]);
    expect(summary(await inFolder({ ...files, "envs/dev.tfvars": "", "envs/prod.tfvars": "weight = 9" }))).toEqual([
      ["auto", 2, "envs/dev.tfvars", "pool.tftpl"],
      ["auto", 9, "envs/prod.tfvars", "pool.tftpl"],
    ]);
  });

  it("points into the file that a value is written in", async () => {
    const files = {
      "main.tf": manifestBlock(poolInHcl("local.spec")),
      "locals.tf": "locals {\n  spec = { weight = 1 }\n}\n",
    };
    const [resource] = (await inFolder(files)).resources;
    expect(resource.locate(["spec", "weight"])).toMatchObject({ line: 2, column: 12, file: { path: "locals.tf" } });
  });

  it("reads a set of files, each once", async () => {
    const main =
      'resource "kubernetes_manifest" "a" {\n  for_each = fileset(path.module, "pools/*.yaml")\n  manifest = yamldecode(file(each.value))\n}\n';
    const { resources } = await inFolder({ "main.tf": main, "pools/a.yaml": header, "pools/b.yaml": header });
    expect(resources).toMatchObject(
      ["a", "b"].map((name) => ({ convertsScalars: true, file: { path: `pools/${name}.yaml` } })),
    );
  });

  it("reads no file outside itself", () => {
    const main = manifestBlock(poolInHcl('{ a = file("../secret"), b = file("link"), c = file("own") }'));
    return withFiles(
      { secret: "outside", "repository/.git/HEAD": "", "repository/own": "inside", "repository/main.tf": main },
      async (folder) => {
        symlinkSync("../secret", join(folder, "repository/link"));
        const { resources } = await readAll(["main.tf"], { cwd: join(folder, "repository") });
        expect(resources[0].object.spec).toEqual({ a: unknown, b: unknown, c: "inside" });
      },
    );
  });
});

describe("a plan", () => {
  const plan = (...changes: object[]) =>
    readTerraform(JSON.stringify({ format_version: "1.2", resource_changes: changes }), "plan.json");

  it("gives each object once, and user data from its base 64", async () => {
    const manifest = { apiVersion: "karpenter.sh/v1", kind: "NodePool", spec: {} };
    const { resources } = await plan(
      {
        type: "kubernetes_manifest",
        address: "a",
        change: { after: { manifest, object: { ...manifest, status: {} } } },
      },
      { type: "kubectl_manifest", address: "gone", change: { before: { yaml_body: header }, after: null } },
      {
        type: "aws_launch_template",
        address: "b",
        change: { after: { user_data: btoa("#!/bin/bash\n/etc/eks/bootstrap.sh a") } },
      },
    );
    expect(resources.map(({ object }) => object.kind)).toEqual(["NodePool", "UserData"]);
  });

  it("names a manifest that is known only after the apply", async () => {
    const { skipped } = await plan({
      type: "kubectl_manifest",
      address: "kubectl_manifest.pool",
      change: { after: {}, after_unknown: { yaml_body: true } },
    });
    expect(skipped).toMatchObject([
      { reason: expect.stringContaining("kubectl_manifest.pool is known only after the apply") },
    ]);
  });
});
