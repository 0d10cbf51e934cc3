import { expect, it, vi } from "vitest";
import { createJudge } from "../../codegen/compile/judge.ts";
import { compileRule } from "../../codegen/compile/rules.ts";
import { all, deferred, related, rule, type Condition } from "../../codegen/dsl/index.ts";
import { nodeClass, nodePool, type NodePool } from "../../policies/resources/index.ts";
import { pool } from "../pools/objects.ts";

const OPTIONS = { preset: "all", versions: {} } as const;
const ruleOn = (when: (pool: NodePool) => Condition) =>
  rule({ id: "a", severity: "error", summary: "A taint", message: "It is.", remedy: "Remove it.", on: nodePool, when });

const isStartup = ({ startupTaints }: NodePool) => startupTaints.some(({ key }) => key.equals("a").at(key));
const tainted = pool("a", [], { node: { taints: [{ key: "a" }], startupTaints: [{ key: "a" }] } });

it("builds a deferred part once, when a resource first gets as far, and places the finding by it", () => {
  const build = vi.fn(isStartup);
  const { judge } = createJudge(
    [
      ruleOn((own) =>
        all(
          own.taints.hasMembers(),
          deferred(() => build(own)),
        ),
      ),
    ],
    OPTIONS,
  );
  expect(judge({ object: pool("a", []) })).toEqual([]);
  expect(build).not.toHaveBeenCalled();
  for (const object of [tainted, { ...tainted }])
    expect(judge({ object })).toMatchObject([{ path: ["spec", "template", "spec", "startupTaints", 0, "key"] }]);
  expect(build).toHaveBeenCalledOnce();
});

it("gives the printers what they get without it, also inside a loop", () => {
  const compiled = (wrap: typeof deferred) =>
    compileRule(
      ruleOn((own) => own.taints.some(() => wrap(() => isStartup(own)))),
      OPTIONS,
    ).condition;
  expect(compiled(deferred)).toEqual(compiled((build) => build() as Condition));
});

it("refuses a deferred part that looks at other objects, since the rule would not be run as a join", () => {
  const joining = ruleOn(() => deferred(() => related(nodeClass).hasMembers()));
  expect(() => compileRule(joining, OPTIONS)).toThrow("a deferred condition looks at other objects");
});
