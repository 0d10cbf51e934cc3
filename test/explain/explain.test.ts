import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { withFiles } from "../../cli/engines/files.ts";
import { readLog } from "../../cli/explain/log.ts";
import { createRecogniser } from "../../cli/explain/recognise.ts";
import { faultsOf } from "../../codegen/ir/rule.ts";
import { rules } from "../../policies/index.ts";
import { symptoms } from "../../policies/symptoms/index.ts";
import { karplint, pod } from "../cli/karplint.ts";

const explained = async (text: string) => (await readLog(text, rules)).explanations;
const table = Object.values(symptoms).flat();

describe("the table", () => {
  test("names only rules that exist, and each symptom once", () => {
    const ids = rules.map(({ id }) => id);
    expect(table.flatMap((symptom) => symptom.rules).filter((id) => !ids.includes(id))).toEqual([]);
    expect(new Set(table.map(({ id }) => id)).size).toBe(table.length);
  });

  test("leads from each rule's symptoms to that rule", () => {
    const recognise = createRecogniser(rules);
    const unexplained = rules.flatMap(({ id, symptoms: own = [] }) =>
      own.filter((part) => !recognise(part).some((found) => found.rules.includes(id))).map((part) => `${id}: ${part}`),
    );
    expect(unexplained).toEqual([]);
  });

  const reported = readFileSync(new URL("log-lines.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
  test.each(reported)("a line from a public report: %s", async (line, _cause, visible) => {
    const verdicts = new Set((await explained(line)).map(({ verdict }) => verdict));
    // That reporter met a bug, but the same event follows from a faulty budget.
    expect([...verdicts]).toEqual([visible === "yes" || line.includes("blocking budget") ? "manifest" : "elsewhere"]);
  });

  test.each([
    ["missing required startup taint, karpenter.sh/unregistered", "manifest", "custom-unregistered-taint-missing"],
    ['incompatible with provisioner "default"', "manifest", "workload-matches-no-nodepool"],
    ["parsing custom user data input unexpected EOF", "manifest", "mime-unterminated"],
    ["INFO controller.node Triggering termination for expired node after 30s", "manifest", "expire-after-too-short"],
    ["INFO controller.node Added TTL to empty node", "harmless", undefined],
    ["DEBUG Relaxing soft constraints for pod since it previously failed to schedule", "harmless", undefined],
    ['{"subresource":"eviction","responseStatus":{"code":429}}', "manifest", "pdb-never-allows-eviction"],
    ["HTTP 429 on an eviction", "manifest", "pdb-leaves-no-headroom"],
    ['{"level":"DEBUG","message":"marking drifted","reason":"AMIDrift"}', "manifest", "ami-alias-latest"],
    ['{"level":"INFO","message":"launched nodeclaim"}', "harmless", undefined],
    ["DiskPressure   False   KubeletHasNoDiskPressure", "harmless", undefined],
    ["GET /pods: 429 Too Many Requests", "elsewhere", undefined],
  ])("%s", async (line, verdict, rule) => {
    const found = await explained(line);
    expect(found.map((each) => each.verdict)).toEqual([verdict]);
    if (rule) expect(found[0]?.rules).toContain(rule);
  });
});

describe("a log", () => {
  test("is grouped across prefixes, colours and chunks, and its unknown errors are named", async () => {
    const line = (n: number) =>
      `\x1b[32mkarpenter-${n}\x1b[0m {"level":"ERROR","time":"2025-01-0${n}T00:00:00Z","message":"could not schedule pod","Pod":{"name":"web-${n}"},"error":"label \\"team\\" does not have known values"}\r\n`;
    const bytes = Buffer.from(
      `${line(1)}${line(2)}{"level":"ERROR","message":"failed launching nodeclaim","error":"gremlins"}`,
    );
    const report = await readLog(Readable.from([bytes.subarray(0, 99), bytes.subarray(99)]), rules);
    expect(report.explanations).toMatchObject([
      { id: "label-undefined", count: 2, names: ["web-1", "web-2"], messages: [{ count: 2 }] },
    ]);
    expect(report.unknown).toEqual([{ text: "failed launching nodeclaim: gremlins", firstLine: 3, count: 1 }]);
  });

  test("is explained by a rule that the table does not know", async () => {
    const own = { ...rules[0]!, id: "ours", symptoms: ["the flux capacitor is cold"] };
    const { explanations } = await readLog("could not schedule pod, the flux capacitor is cold", [own]);
    expect(explanations).toMatchObject([{ rules: ["ours"], meaning: own.message }]);
  });
});

test("a rule whose symptom is one of the table's joins that entry, and does not hide it", async () => {
  const own = { ...rules[0]!, id: "ours", symptoms: ["Could not schedule pod"] };
  const { explanations } = await readLog("could not schedule pod", [...rules, own]);
  expect(explanations).toMatchObject([{ id: "pod-fits-no-pool", rules: expect.arrayContaining(["ours"]) }]);
});

describe("the command", () => {
  test("prints a rule, lists the rules, and suggests one for a near miss", async () => {
    const [one, all, miss] = await Promise.all(
      [["mime-unterminated"], [], ["mime-unterminted"]].map((args) => karplint(["explain", ...args])),
    );
    expect(one).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Remedy: End it with") });
    expect(all?.stdout).toContain(`${faultsOf(rules).length} rules`);
    expect(all?.stdout).not.toContain("mime-unterminated-for-nodeadm");
    expect(one?.stdout).toContain("mime-unterminated-for-nodeadm (warning)");
    expect(miss).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Did you mean "mime-unterminated"?') });
  });

  test("fails when it recognises nothing", async () => {
    const run = await karplint(["explain", "-"], { input: "ERROR gremlins\n" });
    expect(run).toMatchObject({ exitCode: 2, stdout: expect.stringContaining("> ERROR gremlins") });
  });

  test("points at the manifest, with the object that the log names first", async () => {
    const files = { "a.yaml": pod, "b.yaml": pod.replace("name: worker", "name: builder") };
    const line =
      'ignoring pod "jobs/builder", using label x is not allowed as it might interfere with the internal provisioning logic';
    const run = await withFiles(files, (cwd) => karplint(["explain", line, "--in", ".", "--format", "json"], { cwd }));
    expect(JSON.parse(run.stdout).explanations[0].findings).toMatchObject([
      { file: "b.yaml", line: 8, named: true },
      { file: "a.yaml", line: 8, named: false },
    ]);
  });
});
