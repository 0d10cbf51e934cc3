import { describe, expect, it } from "vitest";
import { withFiles } from "../../cli/engines/files.ts";
import { pool, yaml } from "../pools/objects.ts";
import { nodeClassWith } from "../shell/support.ts";
import { karplint, reportIn } from "./karplint.ts";

const taints = [{ key: "team", value: "ci", effect: "NoSchedule" }];
const general = pool("general", [], { node: { taints } });
const NODE_CONFIG = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec:\n  kubelet:\n";
const JOIN =
  "/etc/eks/bootstrap.sh main --kubelet-extra-args '--register-with-taints=karpenter.sh/unregistered:NoExecute'";

const run = (objects: object[], ...args: string[]) =>
  withFiles({ "a.yaml": yaml(...objects) }, (cwd) => karplint(["user-data", "a.yaml", ...args], { cwd }));

async function kubeletOf(userData: string, family: string, kubelet = {}) {
  const nodeClass = nodeClassWith(userData, family);
  const { stdout } = await run([{ ...nodeClass, spec: { ...nodeClass.spec, kubelet } }, general], "--format", "json");
  const [preview] = JSON.parse(stdout).previews;
  const entries = (name: string) =>
    Object.fromEntries(preview.kubelet[name].map(({ name, value }: Record<string, string>) => [name, value]));
  return {
    ...preview,
    ...(preview.kubelet && { taints: entries("taints"), labels: entries("labels"), settings: entries("settings") }),
  };
}

describe("karplint user-data", () => {
  it("merges a NodeConfig under Karpenter's, and flags over both", async () => {
    const config = "    config:\n      maxPods: 20\n      kubeReserved: { cpu: 1m, pid: '9' }\n      podsPerCore: 2\n";
    const flags = "    flags: [--pods-per-core=8, --node-labels=tier=gold]\n";
    const { userData, taints, labels, settings, kubelet } = await kubeletOf(NODE_CONFIG + config + flags, "AL2023", {
      maxPods: 58,
      kubeReserved: { cpu: "200m" },
    });
    expect(userData).toContain("name: __CLUSTER_NAME__");
    expect(settings).toMatchObject({
      maxPods: "58",
      podsPerCore: "8",
      "kubeReserved.cpu": "200m",
      "kubeReserved.pid": "9",
    });
    expect(labels).toMatchObject({ tier: "gold", "karpenter.sh/nodepool": "general" });
    expect(taints).toEqual({ team: "ci:NoSchedule", "karpenter.sh/unregistered": ":NoExecute" });
    const placed = kubelet.settings.filter(({ at }: { at?: object }) => at).map(({ name }: { name: string }) => name);
    expect(placed.sort()).toEqual(["kubeReserved.pid", "podsPerCore"]);
  });

  it.each(["AL2", "Bottlerocket", "Windows2022"])(
    "gives the pool's taints and the class's settings on %s",
    async (family) => {
      const { taints, settings } = await kubeletOf("", family, {
        maxPods: 58,
        evictionHard: { "memory.available": "5%" },
      });
      expect(taints).toMatchObject({ team: "ci:NoSchedule" });
      expect(settings).toMatchObject({ maxPods: "58", "evictionHard.memory.available": "5%" });
    },
  );

  it.each(["AL2", "Custom"])("shows that on %s the user's own call of bootstrap.sh decides", async (family) => {
    const { taints } = await kubeletOf(`#!/bin/bash\n${JOIN}\n`, family);
    expect(taints).toEqual({ "karpenter.sh/unregistered": ":NoExecute" });
  });

  it("says so where it cannot tell how the kubelet starts", async () => {
    const { kubelet, notes } = await kubeletOf("#!/bin/bash\ncurl https://example.com/join | bash\n", "Custom");
    expect(kubelet).toBeNull();
    expect(notes).toMatchObject([{ file: "a.yaml", message: expect.stringContaining("not in the user data") }]);
  });

  it("fails with the line that Karpenter refuses", async () => {
    const { exitCode, stdout } = await run([
      nodeClassWith("[settings.kubernetes]\nmax-pods = many\n", "Bottlerocket"),
      general,
    ]);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/a\.yaml:\d+:\d+: error: This is not valid TOML/);
  });

  it("keeps the user's control characters from the terminal", async () => {
    const { stdout } = await run([nodeClassWith("#!/bin/bash\necho \u001b[2J\n"), general]);
    expect(stdout).toContain("#!/bin/bash\necho \\x1b[2J");
  });

  it.each([
    [[general, pool("other")], [], "say which pool with --pool. The input has general, other."],
    [[general], ["--pool", "genral"], "found no pool named genral"],
    [[general], [], "the input lacks the AWS node class of general"],
    [[nodeClassWith("")], [], "found no NodePool"],
  ])("refuses what it cannot answer: %#", async (objects, args, message) => {
    expect(await run(objects, ...args)).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("check", () => {
  const notesOn = async (script: string, family: string) =>
    (await reportIn({ "a.yaml": yaml(nodeClassWith(`#!/bin/bash\n${script}\n`, family)) })).notes.map(
      ({ message }: { message: string }) => message,
    );

  it("has a note where the model cannot follow, if that matters", async () => {
    expect(await notesOn(`${JOIN}\n/opt/more.sh`, "Custom")).toEqual([
      expect.stringContaining("checked only in part: it runs something"),
    ]);
    expect(await notesOn(`${JOIN.replace(/'$/, '\' "$MORE"')}`, "Custom")).toEqual([
      expect.stringContaining("are not known"),
    ]);
    expect(await notesOn(JOIN, "Custom")).toEqual([]);
    expect(await notesOn("/opt/more.sh", "AL2023")).toEqual([]);
  });

  it.each([
    ["a function that calls itself twice", "f() { f; f; }\nf"],
    ["a value that doubles", `A=ab\n${"A=$A$A\n".repeat(200)}echo $A`],
    ["a file that doubles", `echo ab >f\n${"cat f >>f\n".repeat(200)}`],
    ["a script that runs itself", "echo 'bash f; bash f' >f\nbash f"],
    ["deep brackets", `${"( ".repeat(3000)}:${" )".repeat(3000)}`],
  ])("comes to an end on %s", async (_, script) => {
    const { exitCode, skipped } = await reportIn({
      "a.yaml": yaml(nodeClassWith(`#!/bin/bash\n${JOIN}\n${script}\n`)),
    });
    expect({ exitCode, skipped }).toEqual({ exitCode: 0, skipped: [] });
  });
});
