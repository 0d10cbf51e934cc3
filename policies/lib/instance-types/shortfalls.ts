import { all, type Cluster, type Condition } from "../../../codegen/dsl/index.ts";
import { listed } from "../../../karpenter/problem.ts";
import { GI } from "../../../karpenter/scheduling/amounts.ts";
import {
  noTypeLeft,
  noTypeOfArchitecture,
  unmetMinValues,
  type Degree,
} from "../../../karpenter/scheduling/shortfalls.ts";
import type { NodePool } from "../../resources/index.ts";
import { isSatisfiable } from "../requirements/contradictions.ts";
import { readAmount } from "./inputs.ts";
import { byTable, requirementsPath } from "./pool.ts";

export function leavesNoType(pool: NodePool, cluster: Cluster, degree: Degree): Condition {
  const byTheTable = byTable(pool, (allowed) => noTypeLeft(allowed, degree));
  return all(byTheTable, isSatisfiable(pool, cluster));
}

export function missesMinValues(pool: NodePool, degree: Degree): Condition {
  return byTable(pool, (allowed) => unmetMinValues(allowed, degree));
}

export function lacksArchitecture(pool: NodePool, architecture: string): Condition {
  return byTable(pool, (allowed) => noTypeOfArchitecture(allowed, architecture));
}

export function allowsTinyTypes(pool: NodePool): Condition {
  return byTable(pool, ({ provider, types, isExact }, object) => {
    const tiny = types.filter(({ allocatable }) => (readAmount("memory", allocatable.get("memory")) ?? GI) < GI);
    if (provider !== "aws" || !isExact || tiny.length === 0) return [];
    const names = tiny.map(({ name }) => name);
    const message = `The NodePool allows ${listed(names, 3)}, with less than 1Gi of memory for pods. They are the cheapest, so Karpenter picks them when requests are low.`;
    return [{ message, path: requirementsPath(object) }];
  });
}
