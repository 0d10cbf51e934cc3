// Where a NodeClaim is stuck on its way to a working node. Paths start at the claim.
import type { Path, Problem } from "../problem.ts";
import { taintText, type Taint } from "../scheduling/taints.ts";
import { classFieldsOf, outsideCauseOf } from "./blame.ts";
import {
  conditionOf,
  describeAge,
  describeCondition,
  hasLasted,
  sentences,
  UNTOUCHED,
  type StatusCondition,
} from "./conditions.ts";
import { conditionPath } from "./readiness.ts";

const STAGES = ["Launched", "Registered", "Initialized"] as const;
export type Stage = (typeof STAGES)[number];

export interface Claim {
  readonly conditions: readonly StatusCondition[];
  readonly createdAt?: number;
  readonly isDeleting: boolean;
  /** Windows and bare metal take many minutes to start. */
  readonly bootsSlowly: boolean;
  readonly startupTaints: readonly Taint[];
  /** The rules that find a fault in its class which keeps a node from joining. */
  bootFaults(): readonly string[];
  /** What the node's own Ready condition says. */
  readonly nodeReady?: StatusCondition;
}

export interface Stall extends Problem {
  readonly stage: Stage;
  /** The condition alone, for a finding about something else. */
  readonly said: string;
}

/** In minutes. Karpenter deletes a claim that has not launched in 5 or registered in 15, so each is well short of that. */
function patienceFor({ type, reason }: StatusCondition, { bootsSlowly }: Claim): number {
  if (type === "Launched") return reason === UNTOUCHED ? 3 : 1;
  if (type === "Registered") return bootsSlowly ? 13 : 5;
  return bootsSlowly ? 20 : 10;
}

export function whyLaunchFails(condition: StatusCondition): string | undefined {
  const [field] = classFieldsOf(condition);
  return outsideCauseOf(condition) ?? (field && `Look at spec.${field} of the node class.`);
}

export function whyNodesDoNotJoin(bootFaults: readonly string[]): string {
  return bootFaults.length > 0
    ? `The node class has a fault that can cause this: see ${bootFaults.join(" and ")}.`
    : "karplint sees no cause in the node class. Look at the node role's access entry (IAM), the security groups and the route to the API server.";
}

function whyUninitialized({ reason, message }: StatusCondition, claim: Claim): { hint?: string; path?: Path } {
  const named = /"([^"]+)"/.exec(message)?.[1];
  switch (reason) {
    case "StartupTaintsExist": {
      // Karpenter matches a taint by key and effect, and prints the value that the node has.
      const bare = named?.replace(/=[^:]*/, "");
      const index = claim.startupTaints.findIndex((taint) => taintText({ ...taint, value: "" }) === bare);
      const hint =
        "Nothing has removed this startup taint. See that its agent runs on the node, and tolerates every taint there.";
      return { hint, path: index < 0 ? undefined : ["spec", "startupTaints", index] };
    }
    case "ResourceNotRegistered": {
      const hint =
        "The node does not offer this resource. See that its device plugin runs on the node, and tolerates every taint there.";
      return { hint, path: named === undefined ? undefined : ["spec", "resources", "requests", named] };
    }
    case "NodeNotReady":
      return { hint: claim.nodeReady && `On the Node, ${describeCondition(claim.nodeReady)}` };
    default:
      return {};
  }
}

function causeOf(condition: StatusCondition, claim: Claim): { hint?: string; path?: Path } {
  const { type, reason } = condition;
  if (type === "Initialized") return whyUninitialized(condition, claim);
  if (type === "Launched") {
    return { hint: reason === UNTOUCHED ? "See that the controller runs." : whyLaunchFails(condition) };
  }
  const isAboutBoot = [UNTOUCHED, "NodeNotFound", "UnregisteredTaintNotFound"].includes(reason);
  return { hint: isAboutBoot ? whyNodesDoNotJoin(claim.bootFaults()) : undefined };
}

export function stallOf(claim: Claim, now: number | undefined): Stall | undefined {
  const steps = STAGES.map((stage) => conditionOf(claim.conditions, stage));
  const reached = steps.findIndex((step) => step?.status !== "True");
  const [stage, condition] = [STAGES[reached], steps[reached]];
  const isRebooting = conditionOf(claim.conditions, "Rebooting")?.status === "True";
  if (!stage || !condition || claim.isDeleting || isRebooting) return undefined;
  // All three are Unknown from the start, so a stage begins when the one before it ends.
  const starts = [claim.createdAt, steps[reached - 1]?.since, condition.since].filter((time) => time !== undefined);
  const since = starts.length > 0 ? Math.max(...starts) : undefined;
  const isOverdue = hasLasted(patienceFor(condition, claim), since, now);
  if (!isOverdue && condition.status !== "False") return undefined;
  const [said, { hint, path = conditionPath(condition) }] = [describeCondition(condition), causeOf(condition, claim)];
  const age = isOverdue && `It has waited for ${describeAge(since, now)}.`;
  return { stage, said: sentences(said, outsideCauseOf(condition)), message: sentences(age, said, hint), path };
}
