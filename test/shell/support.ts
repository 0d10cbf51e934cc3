import { createJudge } from "../../codegen/compile/judge.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { defaultOptions } from "../conformance/fixtures.ts";

export function nodeClassWith(userData: string, amiFamily = "Custom") {
  const terms = [{ tags: { "karpenter.sh/discovery": "main" } }];
  return {
    apiVersion: "karpenter.k8s.aws/v1",
    kind: "EC2NodeClass",
    metadata: { name: "default" },
    spec: {
      amiFamily,
      amiSelectorTerms: [{ id: "ami-0123456789abcdef0" }],
      role: "main-node",
      subnetSelectorTerms: terms,
      securityGroupSelectorTerms: terms,
      userData,
    },
  };
}

/** Gives the ids of the rules that fire on a node class, sorted. */
export function checkerOf(rules: readonly Rule[]) {
  const judge = createJudge(rules, defaultOptions);
  return (object: ReturnType<typeof nodeClassWith>) =>
    [...new Set(judge.judge({ object, rendered: true }).map(({ rule }) => rule.id))].sort();
}
