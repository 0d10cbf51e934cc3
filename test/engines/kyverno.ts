import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { type Engine, groupVersionKind, indexByName, type KubeObject, toFinding } from "./engine.ts";
import { readKustomized, toYamlStream, withFiles } from "./files.ts";
import { runProgram } from "./process.ts";

interface Filter {
  resources?: { kinds?: string[] };
}

interface Rule {
  name: string;
  match: Filter & { any?: Filter[]; all?: Filter[] };
  celPreconditions?: unknown;
}

interface ClusterPolicy {
  metadata: { name: string };
  spec: { rules: Rule[] };
}

interface Row {
  policy: string;
  rule: string;
  resources: { name: string }[];
  result: "pass" | "fail" | "warn" | "error" | "skip";
  message: string;
}

/** Below this many rows, starting another process costs more than it saves. */
const rowsWorthAProcess = 300;

/** Kyverno reads `Kind`, `version/Kind` and `group/version/Kind`; a part that is left out or `*` matches any. */
function selects(selector: string, object: KubeObject): boolean {
  const { group, version, kind } = groupVersionKind(object);
  const actual = [kind, version, group];
  return selector
    .split("/")
    .reverse()
    .every((part, position) => part === "*" || part === actual[position]);
}

function matches({ match }: Rule, object: KubeObject): boolean {
  const passes = ({ resources }: Filter) => resources?.kinds?.some((kind) => selects(kind, object)) ?? false;
  return match.any?.some(passes) ?? match.all?.every(passes) ?? passes(match);
}

const rowKey = (policy: string, rule: string, object: string) => `${policy}/${rule} on ${object}`;

/** The rows that the object must get, each with whether a precondition may turn it into a skip. */
function expectedRows(policies: readonly ClusterPolicy[], object: KubeObject): [key: string, maySkip: boolean][] {
  return policies.flatMap(({ metadata, spec }) =>
    spec.rules
      .filter((rule) => matches(rule, object))
      .map((rule): [string, boolean] => [
        rowKey(metadata.name, rule.name, object.metadata.name),
        "celPreconditions" in rule,
      ]),
  );
}

function apply(policyDir: string, objects: readonly KubeObject[], flags: readonly string[] = []) {
  return withFiles({ "objects.yaml": toYamlStream(objects), kubeconfig: "" }, (cwd) =>
    runProgram("kyverno", ["apply", policyDir, "--resource", "objects.yaml", ...flags], {
      cwd,
      exitCodes: [0, 1],
      // The CLI compiles each rule anew for each object, and by default spends a quarter of its time on the garbage.
      env: { GOGC: "400", KUBECONFIG: join(cwd, "kubeconfig") },
    }),
  );
}

/** A dropped policy leaves no trace in a report unless an object matches it. Only the plain output counts the rules. */
async function assertLoaded(policyDir: string, ruleCount: number): Promise<void> {
  const run = await apply(policyDir, [{ apiVersion: "example.com/v1", kind: "Unmatched", metadata: { name: "a" } }]);
  if (
    !run.stdout.includes(`Applying ${ruleCount} policy rule(s)`) ||
    /Policies Skipped|Invalid Policies/.test(run.stdout)
  ) {
    throw run.failure(`did not load exactly ${ruleCount} rules`);
  }
}

/** Returns the failing rows, after making sure that every rule ran on every object of its kinds and on no other. */
async function judge(policyDir: string, policies: readonly ClusterPolicy[], objects: readonly KubeObject[]) {
  const run = await apply(policyDir, objects, ["--policy-report", "--output-format", "json"]);
  const rows = run.stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .flatMap((report): Row[] => JSON.parse(report).results ?? []);

  const pending = new Map(objects.flatMap((object) => expectedRows(policies, object)));
  for (const { policy, rule, resources, result, message } of rows) {
    const key = rowKey(policy, rule, resources[0]!.name);
    const maySkip = pending.get(key);
    if (!pending.delete(key)) throw new Error(`kyverno gave a row that no kind accounts for: ${key}`);
    const skippedOnPurpose = result === "skip" && maySkip && message.includes("preconditions not met");
    // A CEL error, at compile time or at run time, is a `fail` that only its message gives away.
    const judged = result === "pass" || (result === "fail" && message.startsWith("["));
    if (!judged && !skippedOnPurpose) throw new Error(`kyverno did not judge ${key} (${result}): ${message}`);
  }
  if (pending.size > 0) throw run.failure(`left out ${pending.size} rows, such as ${[...pending.keys()][0]}`);
  return rows.filter(({ result }) => result === "fail");
}

export const kyverno: Engine = {
  name: "kyverno",
  target: "kyverno",
  binaries: ["kyverno"],
  async run(distDir, objects) {
    const indexOf = indexByName(objects);
    const policyDir = resolve(distDir, "kyverno/cluster-policies");
    const policies = await readKustomized<ClusterPolicy>(policyDir);
    if (policies.length === 0 || objects.length === 0) return [];
    const rowCount = objects.reduce((sum, object) => sum + expectedRows(policies, object).length, 0);
    const shardCount = Math.min(
      availableParallelism(),
      4,
      objects.length,
      Math.ceil(rowCount / rowsWorthAProcess) || 1,
    );
    const shards = Array.from({ length: shardCount }, (_, shard) =>
      objects.filter((_, index) => index % shardCount === shard),
    );
    const failures = await Promise.all(shards.map((shard) => judge(policyDir, policies, shard)));
    const rules = policies.flatMap(({ spec }) => spec.rules);
    if (!rules.every((rule) => objects.some((object) => matches(rule, object))))
      await assertLoaded(policyDir, rules.length);
    return failures.flat().map(({ message, resources }) => toFinding(message, indexOf(resources[0]!.name)));
  },
};
