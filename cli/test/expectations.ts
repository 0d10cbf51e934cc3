import { createJudge } from "../../codegen/compile/judge.ts";
import { buildRule } from "../../codegen/compile/rules.ts";
import { isSameResource } from "../../codegen/ir/nodes.ts";
import type { Rule } from "../../codegen/ir/rule.ts";
import { isJoin } from "../../codegen/ir/traverse.ts";
import { unmetVersion } from "../../codegen/ir/versions.ts";
import { evaluate } from "./compare.ts";
import type { Fixture } from "./fixtures.ts";

/** What the checker finds and what the fixture declares, each as "rule label", and the faults of the fixture itself. */
export interface Outcome {
  readonly found: string[];
  readonly expected: string[];
  readonly problems: string[];
}

/** Judges a fixture by the rules that it lies beside, and by those that it names. */
export function judgeFixture({ path, owners, isBad, options, documents }: Fixture, known: readonly Rule[]): Outcome {
  const ownIds = owners.map(({ id }) => id);
  const named = new Set([...ownIds, ...documents.flatMap(({ expected = [] }) => expected)]);
  const rules = known.filter(({ id }) => named.has(id));
  const judge = createJudge(rules, options);
  const fired = evaluate(
    judge,
    documents.map(({ object }) => object),
    true,
  );

  // The rest of a join's fixture is what it looks at.
  const joins = owners.some((rule) => isJoin(buildRule(rule, options).condition));
  const found = documents.flatMap(({ label }, index) => (fired[index] ?? []).map((id) => `${id} ${label}`));
  const expected = documents.flatMap(({ object, label, expected: ids }) =>
    (ids ?? (joins && !judge.covers(object) ? [] : ownIds)).map((id) => `${id} ${label}`),
  );

  const problems: string[] = [];
  const expectsOwner = expected.some((finding) => ownIds.some((id) => finding.startsWith(`${id} `)));
  if (isBad && !expectsOwner)
    problems.push(`${path}: it is in bad/, but no document is expected to draw ${ownIds.join(" or ")}.`);
  if (!isBad && expectsOwner) problems.push(`${path}: it is in good/, but expects the rule to fire.`);
  if (
    !isBad &&
    !documents.some(({ object }) => owners.some(({ types }) => types.some((type) => isSameResource(type, object))))
  ) {
    problems.push(`${path}: it holds no kind that ${ownIds.join(" or ")} judges, so it shows nothing.`);
  }
  for (const rule of rules.filter(({ id }) => expected.some((finding) => finding.startsWith(`${id} `)))) {
    const [product, range] = unmetVersion(rule, options) ?? [];
    if (product) problems.push(`${path}: ${rule.id} holds for ${product} ${range}. Add \`# ${product}: X.Y\`.`);
  }
  return { found, expected, problems };
}
