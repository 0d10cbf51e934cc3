// No portable form reports what the model does not, on generated and damaged user data.
import { expect, it } from "vitest";
import { evaluate, overstated } from "../../cli/engines/compare.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { clusterOf } from "../../codegen/ir/versions.ts";
import { someNode } from "../../codegen/ir/traverse.ts";
import { isUnreadable } from "../../karpenter/user-data/node/boot.ts";
import { showsKubelet } from "../../karpenter/user-data/node/faults.ts";
import { rules } from "../../policies/index.ts";
import { bootOf, NEEDS_MODEL } from "../../policies/lib/user-data/model.ts";
import { defaultOptions } from "../conformance/fixtures.ts";
import { Random } from "../differential/generate/random.ts";
import { SEED } from "../differential/size.ts";
import { pool } from "../pools/objects.ts";
import { damaged } from "./damage.ts";
import { FAMILIES, userDataFor } from "./documents.ts";
import { nodeClassWith } from "./support.ts";

const DOCUMENTS = Number(process.env.DOCUMENTS ?? 10_000);

const asksModel = (rule: (typeof rules)[number], form: "exact" | "portable") =>
  someNode(rule.build(defaultOptions, form).condition, (node) => node.kind === "native" && node.needs === NEEDS_MODEL);
const faults = new Set(rules.filter((rule) => asksModel(rule, "exact")).map(({ fault }) => fault));
const modelled = rules.filter(({ fault }) => faults.has(fault));

const STOCK_IMAGES = [
  { alias: "al2023@v20250915" },
  { name: "amazon-eks-node-1.32-v20250915" },
  { alias: "bottlerocket@v1.47.0" },
];

function clusterWith(random: Random) {
  const family = random.pick(FAMILIES);
  const sound = userDataFor(random, family);
  const nodeClass = nodeClassWith(random.percent(60) ? damaged(random, sound) : sound, family);
  const spec = {
    ...nodeClass.spec,
    ...(family === "Custom" && random.percent(50) && { amiSelectorTerms: [random.pick(STOCK_IMAGES)] }),
    ...(random.percent(20) && {
      kubelet: random.pick([{ maxPods: 58 }, { kubeReserved: { cpu: "100m" } }, { imageGCHighThresholdPercent: 75 }]),
    }),
    ...(family === "Bottlerocket" && random.percent(30) && { instanceStorePolicy: "RAID0" }),
  };
  const taints = random.percent(40) ? [{ key: "team", value: "ci", effect: "NoSchedule" }] : [];
  return [{ ...nodeClass, spec }, pool("general", [], { node: { taints } })];
}

it(`holds on ${DOCUMENTS} documents`, { timeout: DOCUMENTS * 60 }, () => {
  const portable = createJudge(
    modelled.filter((rule) => !asksModel(rule, "portable")),
    defaultOptions,
    "portable",
  );
  const exact = createJudge(modelled, defaultOptions);
  const fired = new Set<string>();
  const counts = { read: 0, unreadable: 0, kubeletNotShown: 0, findings: 0 };
  // Where the model cannot read a document the patterns' verdict stands, so such a one proves little and is not counted.
  for (let index = 0; counts.read < DOCUMENTS; index++) {
    const objects = clusterWith(new Random(`${SEED} user data ${index}`));
    const [inEngines, inChecker] = [portable, exact].map((judge) => evaluate(judge, objects as never, true).flat());
    const node = bootOf(objects[0] as never, clusterOf(defaultOptions));
    const label = `${node.launch.family} ${JSON.stringify(objects[0]!.spec)}`;
    expect.soft(overstated(inEngines!, inChecker).join(), label).toBe("");
    for (const { rule } of inEngines!) fired.add(rule.fault);
    counts.findings += inEngines!.length;
    counts[isUnreadable(node) ? "unreadable" : "read"]++;
    if (!isUnreadable(node) && !showsKubelet(node)) counts.kubeletNotShown++;
  }
  console.log(`portable forms: ${JSON.stringify(counts)}`);
  // The same goes for the rules that argue from all that the kubelet gets.
  expect(counts.kubeletNotShown).toBeLessThan(DOCUMENTS / 2);
  const outOfReach =
    /^eksctl-|^(?:kubelet-extra-args-unexpanded-variable|nodeconfig-field-ignored|userdata-setting-replaced)$/;
  expect([...faults].filter((fault) => !fired.has(fault) && !outOfReach.test(fault))).toEqual([]);
});
