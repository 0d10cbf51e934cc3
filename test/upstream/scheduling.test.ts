// The model of scheduling against Karpenter's own provisioner.
// The table of instance types stands in for EC2. A node that has no AMI, or that kube-scheduler would refuse the pod, counts as none.
import { describe, expect, it } from "vitest";
import type { DataMap } from "../../codegen/ir/data.ts";
import { clusterOf } from "../../codegen/ir/versions.ts";
import { allocatable, capacityOf } from "../../karpenter/scheduling/allocatable.ts";
import type { Offer } from "../../karpenter/scheduling/offer.ts";
import { isEmpty } from "../../karpenter/scheduling/requirements.ts";
import { ceilingOfReplicas } from "../../karpenter/scheduling/replicas.ts";
import { screen } from "../../karpenter/scheduling/verdict.ts";
import { readAmounts } from "../../policies/lib/instance-types/inputs.ts";
import { tuningAmong } from "../../policies/lib/controller/questions.ts";
import { settingsOf } from "../../policies/lib/instance-types/node-class.ts";
import { pairTester } from "../../policies/lib/objects/reading.ts";
import { fleetOf, NEIGHBOURS, podAmong, type Neighbours } from "../../policies/lib/scheduling/model/fleet.ts";
import { rulesOut } from "../../policies/lib/scheduling/placement.ts";
import { karpenterDeployment, nodePool, workload } from "../../policies/resources/index.ts";
import { pool } from "../pools/objects.ts";
import { judged, JUDGED_RELEASE } from "./judge.ts";
import { randomScheduling, TYPES, type SchedulingCase } from "./scheduling/cases.ts";
import { randomClassSpec, randomSettings } from "./scheduling/cluster.ts";

interface Placement {
  readonly pool?: string;
  readonly types?: string[];
  readonly futile?: boolean;
  readonly placed: number;
}

const cluster = clusterOf({ versions: { karpenter: JUDGED_RELEASE }, complete: true });
const policiesRuleOut = pairTester(workload, nodePool, ({ podSpec }, own) => rulesOut(own, podSpec));

/** Karpenter reads that as "has no such label", and the policies read each part as written. The pool draws an error anyway. */
const contradictsItself = ({ pool, requirements }: Offer) =>
  pool.constraints.some(({ key, operator }) => operator === "In" && isEmpty(requirements.get(key)!));

function controllerWith(settings: Record<string, string>): DataMap {
  const env = Object.entries(settings).map(([name, value]) => ({ name, value }));
  const containers = [{ image: "public.ecr.aws/karpenter/controller", env }];
  return { kind: karpenterDeployment.kind, spec: { template: { spec: { containers } } } };
}

function modelOf({ types, objects, pod: written, hidesStatus, settings }: SchedulingCase) {
  const seen = objects.map((object) => (hidesStatus ? { ...object, status: undefined } : object)) as DataMap[];
  const lists = Object.entries(NEIGHBOURS).map(([name, view]) => [
    name,
    seen.filter(({ kind }) => view.types.some((type) => type.kind === kind)),
  ]);
  const near = { ...Object.fromEntries(lists), installers: [controllerWith(settings)] } as Neighbours;
  const fleet = fleetOf(
    near,
    cluster,
    TYPES.filter(({ name }) => types.includes(name)),
  );
  const pod = podAmong(written as DataMap, near, cluster);
  const pools = fleet.offers.map((offer, index) => ({
    offer,
    object: near.pools[index] as DataMap,
    verdict: fleet.verdict(pod, offer),
  }));
  const answer =
    ["fits", "unknown"].find((wanted) => pools.some(({ verdict }) => verdict.answer === wanted)) ?? "cannot";
  return { pod, pools, answer, ceiling: ceilingOfReplicas(pod, fleet) };
}

function contradictionIn({ pod, pools, answer, ceiling }: ReturnType<typeof modelOf>, upstream: Placement) {
  const chosen = pools.find(({ offer }) => offer.pool.name === upstream.pool);
  // Without these, the scheduler makes one attempt, on the pools in the order of their weight.
  const isPlain =
    pod.terms.length === 1 &&
    !pod.hasSoftTopology &&
    [pod.preferences, pod.topology, pod.volumes].every(({ length }) => length === 0);
  if (upstream.futile && upstream.placed === 0)
    return isPlain && chosen!.verdict.answer === "fits" && "fits a pool whose node is useless";
  if (!chosen) return answer === "fits" && "fits, and gets no node";
  if (chosen.verdict.answer === "cannot") return `cannot: ${chosen.verdict.why().reason}`;
  if (ceiling && upstream.placed > ceiling.most) return `at most ${ceiling.most}: ${ceiling.reason}`;
  if (chosen.verdict.answer !== "fits") return false;
  const [sure, possible] = (["worst", "best"] as const).map((outlook) =>
    chosen.verdict.answer === "fits" ? chosen.verdict.types(outlook).map(({ name }) => name) : [],
  );
  const lacking = upstream.types!.find((name) => !possible!.includes(name));
  if (lacking) return `lacks ${lacking}`;
  if (!isPlain) return false;
  const extra = sure!.find((name) => !upstream.types!.includes(name));
  const weightOf = ({ object }: typeof chosen) => Number((object.spec as DataMap).weight ?? 0);
  const heavier = pools.find(
    (each) =>
      each.verdict.answer === "fits" &&
      weightOf(each) > weightOf(chosen) &&
      !JSON.stringify(each.object).includes("PreferNoSchedule"),
  );
  return (extra && `adds ${extra}`) || (heavier && `fits the heavier ${heavier.offer.pool.name}`);
}

describe("scheduling", () => {
  const outcomes = judged<SchedulingCase, Placement>("scheduling", 20_000, randomScheduling).map(
    ({ asked, verdict: upstream }) => {
      const model = modelOf(asked);
      const { pod, pools, answer, ceiling } = model;
      return {
        asked,
        upstream,
        answer,
        contradiction: contradictionIn(model, upstream),
        obstacles:
          answer === "cannot" ? pools.flatMap(({ verdict }) => (verdict.answer === "cannot" ? verdict.why() : [])) : [],
        isCapped: ceiling !== undefined && ceiling.most < asked.replicas,
        outside: pools.filter(
          ({ offer, object }) =>
            !contradictsItself(offer) &&
            policiesRuleOut(asked.pod as DataMap, object) &&
            Array.isArray(screen(pod, offer)),
        ).length,
      };
    },
  );
  const count = (test: (outcome: (typeof outcomes)[number]) => unknown) => outcomes.filter(test).length;

  it("never contradicts Karpenter", () => {
    const wrong = outcomes
      .filter(({ contradiction }) => contradiction)
      .map(({ contradiction, upstream, asked }) => JSON.stringify({ contradiction, upstream, asked }));
    expect(wrong.slice(0, 3), `${wrong.length} cases`).toEqual([]);
  });

  it("seldom answers unknown, on cases of which about half get no node", async ({ annotate }) => {
    const [unknown, stranded] = [
      count(({ answer }) => answer === "unknown"),
      count(({ upstream }) => upstream.placed === 0),
    ];
    await annotate(
      `${outcomes.length} cases: ${stranded} get no node, ${count(({ upstream }) => upstream.futile)} a useless one, ${count(({ isCapped }) => isCapped)} too few; ${unknown} unknown`,
    );
    expect(unknown / outcomes.length).toBeLessThanOrEqual(0.05);
    expect(Math.abs(stranded / outcomes.length - 0.5)).toBeLessThan(0.1);
  });

  it("meets every cause, and words each", () => {
    const obstacles = outcomes.flatMap((outcome) => outcome.obstacles);
    expect(new Set(obstacles.map(({ cause }) => cause))).toEqual(
      new Set(["ignored", "labels", "taints", "class", "static", "pool", "place", "size"]),
    );
    expect(obstacles.filter(({ reason }) => /undefined|NaN|Infinity/.test(reason)).slice(0, 3)).toEqual([]);
    expect(count(({ isCapped }) => isCapped)).toBeGreaterThan(0);
  });

  it("rules out every pool that the policies rule out", () => {
    expect(
      outcomes
        .filter(({ outside }) => outside > 0)
        .slice(0, 3)
        .map(({ asked }) => JSON.stringify(asked)),
    ).toEqual([]);
  });
});

it("works out a node's size as the provider does", () => {
  type Sizes = Record<"capacity" | "allocatable", DataMap>;
  const cases = judged<{ type: string; nodeClass: DataMap; settings: Record<string, string> }, Sizes>(
    "node-size",
    5000,
    (random) => ({
      type: random.pick(TYPES).name,
      nodeClass: JSON.parse(
        JSON.stringify({ apiVersion: "karpenter.k8s.aws/v1", kind: "EC2NodeClass", spec: randomClassSpec(random) }),
      ),
      settings: randomSettings(random),
    }),
  );
  const counted = (amounts: ReadonlyMap<string, number>) =>
    Object.fromEntries(
      [...amounts].filter(([name, amount]) => amount !== 0 && !/PrivateIPv4Address|pod-eni/.test(name)),
    );
  for (const { asked, verdict } of cases) {
    const [type, settings] = [
      TYPES.find(({ name }) => name === asked.type)!,
      settingsOf(
        pool("default", []) as DataMap,
        asked.nodeClass,
        tuningAmong([controllerWith(asked.settings)], cluster),
      ),
    ];
    // The table lacks the size of local disks that are not NVMe.
    if (settings.usesInstanceStore && type.labels.get("karpenter.k8s.aws/instance-hypervisor") === "xen") continue;
    const own = [capacityOf(type, settings), allocatable(type, settings)].map(counted);
    expect(own, JSON.stringify(asked)).toEqual(
      [verdict.capacity, verdict.allocatable].map((each) => counted(readAmounts(each))),
    );
  }
});
