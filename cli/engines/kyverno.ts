import { join, resolve } from "node:path";
import { isControlled } from "./controlled.ts";
import { type Engine, groupVersionKind, indexByName, type KubeObject, toFinding } from "./engine.ts";
import { readKustomizedFiles, toYamlStream, withFiles } from "./files.ts";
import { inBatches, type Failure, type PolicyFile } from "./kyverno/batches.ts";
import { apply, reportFlags, rowsOf, type Row } from "./kyverno/cli.ts";
import type { Run } from "./process.ts";

interface Filter {
  resources?: { kinds?: string[] };
}

interface Rule {
  name: string;
  match: Filter & { any?: Filter[]; all?: Filter[] };
  preconditions?: unknown;
  celPreconditions?: unknown;
}

interface ClusterPolicy {
  metadata: { name: string };
  spec: { rules: Rule[] };
}

type Policy = PolicyFile & ClusterPolicy;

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
  const passes = ({ resources }: Filter): boolean => resources?.kinds?.some((kind) => selects(kind, object)) ?? false;
  return match.any?.some(passes) ?? match.all?.every(passes) ?? passes(match);
}

const rowKey = (policy: string, rule: string, object: string): string => `${policy}/${rule} on ${object}`;

/** The rows that the object must get, each with whether a precondition may turn it into a skip. */
function expectedRows(policies: readonly ClusterPolicy[], object: KubeObject): [key: string, maySkip: boolean][] {
  return policies.flatMap(({ metadata, spec }) =>
    spec.rules
      .filter((rule) => matches(rule, object))
      .map((rule): [string, boolean] => [
        rowKey(metadata.name, rule.name, object.metadata.name),
        "preconditions" in rule || "celPreconditions" in rule,
      ]),
  );
}

export function applyOffline(
  policyPaths: readonly string[],
  objects: readonly KubeObject[],
  flags: string[] = [],
): Promise<Run> {
  return withFiles({ "objects.yaml": toYamlStream(objects), kubeconfig: "" }, (cwd) =>
    apply([...policyPaths, "--resource", "objects.yaml", ...flags], join(cwd, "kubeconfig"), cwd),
  );
}

/** A dropped policy leaves no trace in a report unless an object matches it. Only the plain output counts the rules. */
async function assertLoaded(policyDir: string, ruleCount: number): Promise<void> {
  const run = await applyOffline(
    [policyDir],
    [{ apiVersion: "example.com/v1", kind: "Unmatched", metadata: { name: "a" } }],
  );
  if (
    !run.stdout.includes(`Applying ${ruleCount} policy rule(s)`) ||
    /Policies Skipped|Invalid Policies/.test(run.stdout)
  ) {
    throw run.failure(`did not load exactly ${ruleCount} rules`);
  }
}

/** Returns the failing rows, after making sure that every rule ran on every object of its kinds and on no other. */
async function judge(policies: readonly Policy[], objects: readonly KubeObject[]): Promise<Row[]> {
  const paths = policies.map(({ path }) => path);
  const run = await applyOffline(paths, objects, reportFlags);
  const rows = rowsOf(run.stdout);

  const pending = new Map(objects.flatMap((object) => expectedRows(policies, object)));
  for (const { policy, rule, resources, result, message } of rows) {
    const key = rowKey(policy, rule!, resources[0]!.name);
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
  leavesAlone: isControlled,
  async run(distDir, objects, required = () => true) {
    const indexOf = indexByName(objects);
    const policyDir = resolve(distDir, "kyverno/cluster-policies");
    const policies = (await readKustomizedFiles<ClusterPolicy>(policyDir)).flatMap(({ manifests, ...file }) =>
      manifests.map((policy): Policy => {
        const applies = (object: KubeObject): boolean => policy.spec.rules.some((rule) => matches(rule, object));
        return { ...file, ...policy, applies };
      }),
    );
    if (policies.length === 0 || objects.length === 0) return [];
    const failures = await inBatches(policies, objects, required, async (batch) => {
      const given = batch.indexes.map((index) => objects[index]!);
      return (await judge(batch.policies, given)).map(({ policy, resources, message }): Failure<Policy> => ({
        policy: batch.policies.find(({ metadata }) => metadata.name === policy)!,
        index: indexOf(resources[0]!.name),
        message,
      }));
    });
    await assertLoaded(policyDir, policies.flatMap(({ spec }) => spec.rules).length);
    return failures.map(({ message, index }) => toFinding(message, index));
  },
};
