// How each block that is not a command is put to use, by its label.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { parse } from "yaml";
import { withFiles, type Files } from "../../cli/engines/files.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { compileRule } from "../../codegen/compile/rules.ts";
import { reachOf } from "../../codegen/targets/reach.ts";
import * as sample from "../admission/objects.ts";
import { budget, ERROR, karplint, pod, ROOT, WARNING } from "../cli/karplint.ts";
import { inHistory } from "../diff/support.ts";
import { manifestBlock } from "../input/terraform/support.ts";
import { FAMILY, isIn, nodeClass, pool, workload, yaml } from "../pools/objects.ts";
import { pageAt, type Block } from "./pages.ts";
import { expectShown, fromRoot, inProject, library, smallPack } from "./project.ts";

const { checkText, rules, DEFAULT_KARPENTER_VERSION } = library;
const SETTINGS = { versions: { karpenter: DEFAULT_KARPENTER_VERSION } };

type Check = (block: Block) => unknown;

const run = (files: Files, command: string) => inProject(files, (shell) => shell(command));

async function rulesFound(files: Files, flags = ""): Promise<string[]> {
  const { stdout, exitCode, all } = await run(files, `karplint check --format json ${flags}`);
  expect(exitCode, all).toBeLessThan(2);
  return JSON.parse(stdout).findings.map(({ rule, severity, resource }) => `${rule} ${severity} ${resource.name}`);
}

/** Imports the block as if its page's files were in the repository. */
function imported({ page, file }: Block) {
  const resolved = (from: string, path: string) => join(ROOT, dirname(from), path);
  const files = Object.entries(pageAt(page).files).map(([path, text]) => [
    path,
    text.replace(/(?<=from ")\.\.\/[^"]+/g, (target) => resolved(path, target)),
  ]);
  return withFiles(Object.fromEntries(files), (folder) => import(join(folder, file!)));
}

const exampleTarget: Check = async ({ page }) => {
  const { plainCel } = await imported(pageAt(page).blocks.find(({ file }) => file?.endsWith("plain-cel/index.ts"))!);
  const compiled = (id: string) =>
    compileRule(
      rules.find((rule) => rule.id === id)!,
      SETTINGS,
    );
  expect(reachOf(compiled(WARNING), plainCel)).toBe(true);
  expect(reachOf(compiled("nodeclass-ref-not-found"), plainCel)).toBe(plainCel.seesOneObject);
  const [{ content }] = plainCel.emit([compiled(WARNING)]);
  expect(parse(content)).toMatchObject({
    kinds: expect.arrayContaining([{ apiVersion: "policy/v1", kind: "PodDisruptionBudget" }]),
    passes: expect.stringContaining("variables."),
    messageExpression: expect.stringContaining(`[${WARNING}] `),
  });
};

const enforcingOverlay: Check = async ({ text }) => {
  const { all, exitCode } = await run(
    { ...smallPack("karplint/dist"), "own/kustomization.yaml": text },
    "kustomize build own",
  );
  expect({ all, exitCode }).toEqual({ all: expect.stringMatching(/- Deny|enforcementAction: deny/), exitCode: 0 });
};

/** The editor's page builds into policy/ what the repository has in dist/. */
const namesSchema: Check = ({ text }) => {
  const path = /policy\/(\S+\.json)/.exec(text)![1];
  expect(existsSync(join(ROOT, "dist", path))).toBe(true);
};

/** GitHub is needed to run these. test/cli/ci-integrations.test.ts runs the action's step. */
const namesActionInputs: Check = ({ text }) => {
  const workflow = parse(text);
  const step = (workflow.jobs?.karplint.steps ?? workflow).find(({ uses }) => uses.includes("/karplint@"));
  expect(Object.keys(parse(fromRoot("action.yml")).inputs)).toEqual(expect.arrayContaining(Object.keys(step.with)));
};

function poolsExample(): Files {
  const budgets = [
    { nodes: "0", schedule: "0 8 * * mon-fri", duration: "10h" },
    { nodes: "10%", schedule: "0 2 * * *", duration: "4h" },
  ];
  const requirements = [
    isIn(FAMILY, "c7g", "m7g", "r7g"),
    { key: "karpenter.k8s.aws/instance-cpu", operator: "Lt", values: ["17"] },
  ];
  const disruption = { consolidationPolicy: "WhenEmpty", consolidateAfter: "5m", budgets };
  const spec = { limits: { cpu: 1000 }, disruption };
  const inShop = (object: object) => sample.merged(object, { metadata: { namespace: "shop" } });
  const logs = workload("logs", { cpu: "100m" }, {}, "DaemonSet");
  return {
    "karpenter.yaml": yaml(
      pool("general", requirements, { spec, node: { terminationGracePeriod: "2h" } }),
      nodeClass(),
    ),
    "shop.yaml": yaml(inShop(workload("web", { cpu: "1" })), inShop(workload("indexer", { cpu: "24" }))),
    "logs.yaml": yaml(sample.merged(logs, { metadata: { namespace: "system" } })),
  };
}

/** The keys at every depth. */
const shapeOf = (value: unknown): unknown =>
  typeof value !== "object" || value === null
    ? typeof value
    : Object.fromEntries(Object.entries(value).map(([key, member]) => [key, shapeOf(member)]));

const FIRST_RULE = "rules/pool-without-cpu-limit/rule.ts";
const inFirstProject: Check = ({ file, page }) => expect(Object.keys(pageAt(page).files).slice(0, 4)).toContain(file);

export const CHECKS: Record<string, Check> = {
  "docs/contributing.md#a-rule ts": async (block) => {
    const { default: rule } = await imported(block);
    expect(block.file).toContain(`/${rule.id}/`);
    expect(JSON.stringify(compileRule(rule, SETTINGS).condition)).toContain('"dedicated"');
  },
  "docs/contributing.md#cases ts": async (block) => {
    const { default: cases } = await imported(block);
    const { judge } = createJudge(cases, { ...SETTINGS, preset: "all" });
    const reported = (length: number) => {
      const spec = { template: { spec: { taints: Array.from({ length }, () => ({ key: "a" })) } } };
      return judge({ object: { apiVersion: "karpenter.sh/v1", kind: "NodePool", spec } }).map(({ rule }) => rule.id);
    };
    expect([21, 6, 5].map(reported)).toEqual([["pool-has-very-many-taints"], ["pool-has-many-taints"], []]);
  },
  "docs/contributing.md#a-target ts": exampleTarget,
  "docs/contributing.md#a-target handlebars": exampleTarget,

  "docs/cluster.md#enforce yaml": enforcingOverlay,

  "docs/repositories.md#github-action yaml": namesActionInputs,
  "docs/diff.md#in-a-pull-request yaml": namesActionInputs,
  "docs/repositories.md#gitlab yaml": ({ text }) =>
    inProject({ "pod.yaml": pod }, async (shell, folder) => {
      const { script, artifacts } = parse(text).karplint;
      expect(await shell(script.at(-1))).toMatchObject({ exitCode: 1 });
      expect(readFileSync(join(folder, artifacts.reports.junit), "utf8")).toMatch(`[${ERROR}]`);
    }),

  "docs/command-line.md#check json": async ({ text }) => {
    const files = {
      "a.yaml": pod.replace("name: worker", "name: worker\n  annotations: { karplint/ignore: no-such-rule }"),
      "b.yaml": "apiVersion: v1\nkind: Service\nmetadata: { name: worker }\n",
      "c.yaml": "apiVersion: karpenter.sh/v1\nkind: [\n",
    };
    const { stdout } = await run(files, "karplint check --format json");
    expect(shapeOf(JSON.parse(stdout))).toEqual(shapeOf(JSON.parse(text)));
  },

  "docs/configuration.md#configuration yaml": async ({ text }) => {
    const files = {
      "karplint.yaml": text,
      "a.yaml": `${yaml(sample.latestNodeClass)}---\n${budget()}`,
      "vendor/a.yaml": pod,
      "a.draft.yaml": pod,
    };
    expect(await rulesFound(files)).toEqual(["ami-alias-latest error class"]);
    expect(await run({}, `test -f ${/\$schema=(\S+)/.exec(text)![1]}`)).toMatchObject({ exitCode: 0 });
  },
  "docs/configuration.md#ignoring-a-finding yaml": async ({ text }) => {
    const ignoring = yaml(sample.merged(parse(budget()), parse(text)));
    expect(await checkText(ignoring, { config: false })).toMatchObject({ exitCode: 0, findings: [], notes: [] });
  },

  "docs/configuration.md#ignoring-a-finding hcl": async ({ text }) => {
    const manifest = `{\n apiVersion = "karpenter.k8s.aws/v1"\n kind = "EC2NodeClass"\n spec = merge(var.rest, {\n${text}})\n}`;
    const { findings, summary } = await checkText(manifestBlock(manifest), { config: false, file: "main.tf" });
    expect([findings, summary.suppressed.comment]).toEqual([[], 1]);
  },

  "docs/dsl.md#shell-commands ts": async ({ file, text }) => {
    const running = (name: string, line: string) =>
      sample.merged(sample.nodeClass, { metadata: { name }, spec: { userData: `#!/bin/bash\n${line}\n` } });
    const objects = [
      running("runs", "sudo dnf -y update --security"),
      running("says", "echo 'dnf update' # yum update"),
    ];
    const files = { "karplint.yaml": "ruleFiles: [rules/]", [file!]: text, "a.yaml": yaml(...objects) };
    expect(await rulesFound(files)).toEqual(["userdata-updates-packages warning runs"]);
  },

  "docs/repositories.md#in-your-editor json": (block) =>
    namesSchema({ ...block, text: Object.keys(JSON.parse(block.text)["yaml.schemas"])[0] }),
  "docs/repositories.md#in-your-editor yaml": namesSchema,

  "docs/input.md#placeholders-and-templates text": async ({ text }) => {
    const values = [
      "soon",
      ...text
        .replaceAll("…", "name")
        .trim()
        .split(/ {2}|\n/),
    ];
    const pools = values.map((expireAfter, index) => pool(`pool-${index}`, [], { node: { expireAfter } }));
    const { findings, summary } = await checkText(yaml(...pools), { config: false });
    expect(findings).toMatchObject([{ rule: "value-invalid", resource: { name: "pool-0" } }]);
    expect(summary.resources).toBe(values.length);
  },

  "docs/library.md#the-library ts": async ({ text }) => {
    const result = await run({ "use.mjs": text, "clusters/prod/a.yaml": pod }, "node use.mjs");
    expect(result).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(`clusters/prod/a.yaml:8: [${ERROR}]`),
    });
  },
  "docs/library.md#the-wasm-policy ts": async ({ text }) => {
    expect((await run({ "use.mjs": text }, "node use.mjs")).all).toContain(`${WARNING} warning [${WARNING}]`);
  },

  // commands.test.ts makes its project of these.
  "docs/own-rules.md#a-first-rule ts": inFirstProject,
  "docs/own-rules.md#a-first-rule yaml": inFirstProject,
  "docs/own-rules.md#other-fields-and-kinds ts": async ({ file, page }) => {
    const { files } = pageAt(page);
    const onCertificate = files[FIRST_RULE].replace(
      '{ nodePool } from "karplint/resources"',
      '{ certificate } from "../kinds.ts"',
    )
      .replace("on: nodePool", "on: certificate")
      .replace('pool.limits.has("cpu")', "pool.spec.dnsNames.hasMembers()");
    const manifests = `${pod}---\n{ apiVersion: cert-manager.io/v1, kind: Certificate, metadata: { name: web }, spec: {} }`;
    const found = await rulesFound({ ...files, [FIRST_RULE]: onCertificate, "a.yaml": manifests }, "--preset all");
    expect(found).toContain(
      file === "rules/kinds.ts" ? "pool-without-cpu-limit error web" : "priority-missing info worker",
    );
  },
  "docs/own-rules.md#mistakes text": async ({ text, page }) => {
    const { files } = pageAt(page);
    const mistaken = files[FIRST_RULE].replace("=> not(", "=> pool.limits.isPresent() && not(");
    expectShown((await run({ ...files, [FIRST_RULE]: mistaken }, "karplint check")).all, text);
  },

  "docs/diff.md#what-a-node-gets text": async ({ text }) => {
    const userData =
      "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\nspec: { kubelet: { config: { registryPullQPS: 20 } } }\n";
    const taints = [{ key: "team", value: "ci", effect: "NoSchedule" }];
    const objects = [
      sample.merged(sample.nodePool, { spec: { template: { spec: { taints } } } }),
      sample.merged(sample.nodeClass, { spec: { userData } }),
    ];
    expectShown((await run({ "karpenter.yaml": yaml(...objects) }, "karplint user-data")).all, text);
  },

  "README.md#karplint text": async ({ text }) => {
    const protect = { spec: { template: { metadata: { annotations: { "karpenter.sh/do-not-disrupt": "true" } } } } };
    const on = (name: string) => ({ nodeSelector: { "karpenter.sh/nodepool": name } });
    const apps = yaml(sample.merged(workload("db", {}, on("general")), protect), workload("report", {}, on("batch")));
    const [old, now] = [
      yaml(pool("general", []), pool("batch", []), nodeClass({ userData: "#!/bin/bash\nsync\n" })),
      yaml(pool("general", []), nodeClass({ userData: "#!/bin/bash\n# Flush\nsync\n" })),
    ];
    const { stdout } = await inHistory(
      { "apps.yaml": apps, "karpenter.yaml": old },
      { "apps.yaml": apps, "karpenter.yaml": now },
      (cwd) => karplint(["diff", "--since", "HEAD"], { cwd }),
    );
    expectShown(stdout, text);
  },

  "docs/diff.md#what-a-pool-allows text": async ({ text }) =>
    expectShown((await run(poolsExample(), "karplint pools")).all, text),
  "docs/command-line.md#pools json": async ({ text }) => {
    const { pools } = JSON.parse((await run(poolsExample(), "karplint pools --format json")).stdout);
    expect(pools[0].disruption.budgets.weeks[0].windows).toContainEqual(JSON.parse(text));
  },
};

export const needsKustomize = (label: string) => CHECKS[label] === enforcingOverlay;
