// Seeded clusters and pods for Karpenter's scheduler. Each draws on a few types, so that its choices often meet.
import { table } from "../../../karpenter/scheduling/instance-types.ts";
import type { Random } from "../../differential/generate/random.ts";
import { randomClass, randomOverlay, randomPool, randomSettings } from "./cluster.ts";
import { randomDaemonSet, randomPod } from "./pods.ts";
import { aws, EXTENDED } from "./requirements.ts";

const FAMILIES = "a1 t3 t4g m4 m5 m5d m6g m7i-flex c5n c6a c7g r5 r6gd i3 i4i g4ad g4dn g5 g5g p3 p4d inf1 inf2 trn1";
export const TYPES = table().types.filter(({ labels }) =>
  FAMILIES.split(" ").includes(labels.get(aws("instance-family"))!),
);

export interface SchedulingCase {
  readonly types: string[];
  readonly objects: Record<string, unknown>[];
  readonly pod: { spec: Record<string, unknown> };
  readonly replicas: number;
  /** The model is given the node classes as they are written, without what their controller finds. */
  readonly hidesStatus: boolean;
  /** The controller's environment. */
  readonly settings: Record<string, string>;
}

export function randomScheduling(random: Random): SchedulingCase {
  const types = random.sample(TYPES, 12 + random.below(13));
  const hidesStatus = random.percent(10);
  const poolNames = random.several(1, 3, (index) => `pool-${index}`);
  const classNames = random.several(1, 2, (index) => `class-${index}`);
  const scene = { random, types, poolNames, classNames };
  const classes = classNames.map((name) => randomClass(scene, name, hidesStatus));
  const pools = poolNames.map((name) => randomPool(scene, name));
  const overlaid = random.maybe(10, () => random.pick(EXTENDED));
  const overlays = overlaid ? random.several(1, 2, (index) => randomOverlay(scene, index, overlaid)) : [];

  const podScene = { ...scene, overlaid, aim: random.pick(types) };
  const agents = random.percent(45) ? random.several(1, 3, (index) => randomDaemonSet(podScene, `agent-${index}`)) : [];
  const { pod, storage, replicas } = randomPod(podScene);
  const objects = [...classes, ...pools, ...overlays, ...agents, ...storage];
  const settings = randomSettings(random);
  return JSON.parse(
    JSON.stringify({ types: types.map(({ name }) => name), objects, pod, replicas, hidesStatus, settings }),
  );
}
