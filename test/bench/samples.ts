// Sound objects as admission meets them. Nearly every request is for one without a fault, so these set the cost.
import type { KubeObject } from "../../cli/engines/engine.ts";
import { repository } from "./manifests.ts";

const USER_DATA_BYTES = 4096;
const SAMPLES = 40;

const { objects, faults } = repository(5000);
const sound = objects.filter((object) => !faults.some((fault) => fault.object === object));

/** More of the script's own kind of line, before its last command. */
function grown(userData: string): string {
  const last = "systemctl enable --now";
  let lines = "";
  for (let index = 0; userData.length + lines.length < USER_DATA_BYTES; index++) {
    lines += `curl -fsSL "https://tools.example.com/agent-${index}.tar.gz" | tar -xz -C /opt/platform # agent ${index}\n`;
  }
  return userData.replace(last, lines + last);
}

function ofKind(kind: string): KubeObject[] {
  return sound.filter((object) => object.kind === kind);
}

function renamed(samples: readonly KubeObject[]): KubeObject[] {
  return Array.from({ length: SAMPLES }, (_, index) => samples[index % samples.length]!).map((object, index) => ({
    ...object,
    metadata: {
      ...object.metadata,
      name: `sample-${index}`,
      ...(object.metadata.namespace && { namespace: "default" }),
    },
  }));
}

/** AL2023, AL2 and Custom in turn, each with a script. */
const nodeClasses = ofKind("EC2NodeClass").flatMap((object) => {
  const spec = object.spec as { userData: string };
  return spec.userData.includes("#!") ? { ...object, spec: { ...spec, userData: grown(spec.userData) } } : [];
});

export const POD = "a Pod";
export const NODE_CLASS = "a node class with 4 KB of user data";

export const SAMPLES_OF = {
  [POD]: renamed(ofKind("Pod")),
  "a Deployment": renamed(ofKind("Deployment")),
  "a NodePool": renamed(ofKind("NodePool")),
  [NODE_CLASS]: renamed(nodeClasses),
};

/** What the joins look up: one cluster's pools and node classes, and the budgets of one namespace. */
export const CLUSTER = [
  ...ofKind("NodePool").slice(0, 8),
  ...ofKind("EC2NodeClass").slice(0, 4),
  ...ofKind("PodDisruptionBudget")
    .slice(0, 10)
    .map((budget) => ({ ...budget, metadata: { ...budget.metadata, namespace: "default" } })),
];

/** One of each kind that has a fault, to show that an engine's policies are in force. */
export const FAULTY = [...new Map(faults.map((fault) => [fault.object.kind, fault])).values()].map(
  ({ object, rule }) => ({ object: renamed([object])[0]!, rule }),
);
