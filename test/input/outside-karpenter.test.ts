import { describe, expect, it } from "vitest";
import { header, nodeClassHeader, only, read, textAt, unknown, valueAt } from "./support.ts";

const userData = ["spec", "userData"];
const indent = (text: string) => text.replace(/^(?=.)/gm, "    ");
const heredoc = (body: string) => `resource "aws_launch_template" "workers" {\n  a = <<-EOT\n${indent(body)}  EOT\n}\n`;

describe("Terraform", () => {
  it("reads a manifest in a here-document", () => {
    const body = `${nodeClassHeader}spec:\n  role: \${lookup({a = "}"}, "a")}\n  userData: |\n    run \${var.a} $\${HOME} end\n`;
    const resource = only(heredoc(body).replaceAll("\n", "\r\n"), "main.tf");
    expect(resource.object.spec).toEqual({ role: unknown, userData: "run {{var.a}} ${HOME} end\n" });
    expect(textAt(resource, userData, "end")).toBe("end");
    expect(resource.locate(["kind"])).toEqual({ line: 4, column: 5 });
  });

  it("reads around directives, also those that are not indented", () => {
    const text = heredoc(`${header}spec:\n  a: 1\n%{ if var.b ~}\n  b: 2\n%{ endif ~}\n`).replace(/^ +%/gm, "%");
    expect(only(text, "main.tf")).toMatchObject({ partial: true, object: { spec: { a: 1 } } });
  });

  it("fails a here-document that is broken whatever is filled in", () => {
    const { skipped } = read(heredoc(`${header}a: \${b}\nc: d: e\n`), "main.tf");
    expect(skipped).toMatchObject([{ failed: true, reason: expect.stringMatching(/^line 8: /) }]);
  });

  it("passes over comments and strings", () => {
    const text = `/*\n${heredoc(header)}*/\n# a = <<EOT\nb = "/* <<EOT"\n${heredoc(header)}`;
    expect(read(text, "main.tf").resources).toHaveLength(1);
  });

  it("reads a manifest that is written as an object", () => {
    const text = `resource "kubernetes_manifest" "a" {
      manifest = {
        apiVersion = "karpenter.k8s.aws/v1" # comment, with a }
        "kind"     : "EC2NodeClass"
        spec = {
          role = "x-\${var.a}", size = 20, on = true
          picked = var.b ? "c" : "d"
          indexed = ["a"][0]
          terms = [{ id = local.id }, { id = "ami-1" },
          ]
          looped = [for a in var.b : a]
          tags = { (var.key) = "a" }
          userData = <<-EOT
            echo "\\n" \${var.c} end
          EOT
        }
      }
    }`;
    const resource = only(text, "main.tf");
    expect(resource.object.spec).toEqual({
      ...{ role: unknown, size: 20, on: true, picked: unknown, indexed: unknown, looped: unknown, tags: unknown },
      terms: [{ id: unknown }, { id: "ami-1" }],
      userData: 'echo "\\n" {{var.c}} end\n',
    });
    expect(textAt(resource, ["spec", "size"])).toBe("size = 20, on = true");
    expect(textAt(resource, userData, "end")).toBe("end");
  });

  it("lists a Karpenter object that it cannot read", () => {
    const { skipped } = read('a = merge(b, {\n  apiVersion = "karpenter.sh/v1"\n  kind = "NodePool"\n})\n', "main.tf");
    expect(skipped).toMatchObject([
      { failed: false, reason: expect.stringMatching(/^line 3: names a Karpenter kind/) },
    ]);
  });

  it("makes an object of user data", () => {
    const resource = only(heredoc("#!/bin/bash\n/etc/eks/bootstrap.sh ${var.names[0]} $${A} --flag\n"), "main.tf");
    expect(resource.object).toEqual({
      apiVersion: "karplint/v1",
      kind: "UserData",
      metadata: { name: "aws_launch_template.workers" },
      spec: { userData: "#!/bin/bash\n/etc/eks/bootstrap.sh {{var.names_0}} ${A} --flag\n" },
    });
    expect(textAt(resource, userData, "--flag")).toBe("--flag");
  });

  it("reads a script around a conditional, unless that is part of a command", () => {
    const apart = only("%{ if a }\nyum update\n%{ endif }\n/etc/eks/bootstrap.sh ${b}\n", "init.sh.tftpl");
    expect(valueAt(apart, userData)).toBe("{{template}}\n/etc/eks/bootstrap.sh {{b}}\n");
    const within = read("/etc/eks/bootstrap.sh \\\n%{ if a }\n a \\\n%{ endif }\n b\n", "init.sh.tftpl");
    expect(within).toMatchObject({
      resources: [{ object: { spec: { userData: unknown } } }],
      skipped: [{ failed: false }],
    });
  });
});

describe("CloudFormation", () => {
  const yaml = (value: string) =>
    `Resources:\n  Workers:\n    Type: AWS::EC2::LaunchTemplate\n    Properties:\n      LaunchTemplateData:\n        UserData: ${value}\n`;

  it.each([
    "\n          Fn::Base64: !Sub |-\n            /etc/eks/bootstrap.sh ${Name} ${!A} --flag",
    '!Base64 {"Fn::Sub": ["/etc/eks/bootstrap.sh ${Name} ${!A} --flag", {Name: a}]}',
    '{"Fn::Base64": !Join [" ", [/etc/eks/bootstrap.sh, !Ref Name, "${A}", --flag]]}',
    '!If [C, {"Fn::Base64": !Sub "/etc/eks/bootstrap.sh ${Name} ${!A} --flag"}, !Ref AWS::NoValue]',
  ])("reads %j", (value) => {
    const resource = only(yaml(value));
    expect(resource.object).toMatchObject({
      metadata: { name: "Workers" },
      spec: { userData: "/etc/eks/bootstrap.sh {{Name}} ${A} --flag" },
    });
    expect(textAt(resource, userData, "--flag")).toMatch(/^--flag/);
  });

  it("reads JSON", () => {
    const UserData = {
      "Fn::Base64": {
        "Fn::Join": ["", ["#!/bin/bash\n/etc/eks/bootstrap.sh ", { Ref: "AWS::StackName" }, ' "a" --flag']],
      },
    };
    const template = { Resources: { Node: { Type: "AWS::EC2::Instance", Properties: { UserData } } } };
    const resource = only(JSON.stringify(template, null, 2), "stack.json", { discovered: true });
    expect(valueAt(resource, userData)).toBe('#!/bin/bash\n/etc/eks/bootstrap.sh {{AWS_StackName}} "a" --flag');
    expect(textAt(resource, userData, "--flag")).toBe('--flag"');
  });

  it("decodes user data that is already in base 64", () => {
    expect(valueAt(only(yaml(btoa("/etc/eks/bootstrap.sh a"))), userData)).toBe("/etc/eks/bootstrap.sh a");
  });

  it("leaves alone user data that has nothing to do with EKS", () => {
    expect(read(yaml("!Base64 yum update")).resources).toEqual([]);
  });
});

describe("eksctl", () => {
  it("gives the ClusterConfig and the commands that join a node", () => {
    const { resources } = read(`apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
managedNodeGroups:
  - name: workers
    preBootstrapCommands: [yum update, "sed -i s/a/b/ /etc/eks/bootstrap.sh"]
    overrideBootstrapCommand: |
      /etc/eks/bootstrap.sh a \${NODE_LABELS} --flag
`);
    expect(resources.map(({ object }) => object.kind)).toEqual(["ClusterConfig", "UserData", "UserData"]);
    const script = "/etc/eks/bootstrap.sh a ${NODE_LABELS} --flag\n";
    expect(valueAt(resources[0]!, ["managedNodeGroups", 0, "overrideBootstrapCommand"])).toBe(script);
    expect(resources[2]!.object).toMatchObject({ metadata: { name: "workers" }, spec: { userData: script } });
    expect(textAt(resources[2]!, userData, "--flag")).toBe("--flag");
  });
});

describe("scripts", () => {
  it.each([
    ["init.sh", "#!/bin/bash\n/etc/eks/bootstrap.sh ${NAME}\n"],
    ["user-data", 'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="B"\n\n--B\n'],
    ["node.yaml", "---\napiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\n"],
  ])("%s is user data as it stands", (path, text) => {
    expect(only(text, path, { discovered: true }).object).toMatchObject({ kind: "UserData", spec: { userData: text } });
  });

  it("reads a manifest that is piped to kubectl", () => {
    const body = `${nodeClassHeader}spec:\n  role: $ROLE\n  userData: |\n    /etc/eks/bootstrap.sh \\$A end\n`;
    const resource = only(`#!/bin/sh\ncat <<EOF | kubectl apply -f -\n${body}EOF\n`, "install.sh");
    expect(resource.object.spec).toEqual({ role: unknown, userData: "/etc/eks/bootstrap.sh $A end\n" });
    expect(textAt(resource, userData, "end")).toBe("end");
  });
});
