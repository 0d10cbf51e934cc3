// Holds the shell patterns to bash: what a rule says of a script must show in the arguments that bash really passes.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { rules } from "../../policies/index.ts";
import { BOOTSTRAP_PATH } from "../../policies/lib/shell/bootstrap-call.ts";
import { describeWith } from "../engines/requirements.ts";
import { script, type Script } from "./scripts.ts";
import { checkerOf, nodeClassWith } from "./support.ts";

const [SCRIPT_END, WORD_END] = ["\x1e", "\x1f"];

/** The arguments that each script gives the stand-in, if it calls it. */
function argumentsInBash(scripts: readonly Script[]): string[][] {
  const folder = mkdtempSync(join(tmpdir(), "karplint-bash-"));
  try {
    writeFileSync(join(folder, "stand-in"), `#!/bin/sh\nprintf '%s${WORD_END}' "$@"\n`, { mode: 0o755 });
    const texts = scripts.map(({ text }) => `unset NAME\n${text.replaceAll(BOOTSTRAP_PATH, "./stand-in")}`);
    writeFileSync(join(folder, "scripts"), texts.map((text) => `${text}printf '${SCRIPT_END}'\n`).join(""));
    const output = execFileSync("bash", ["scripts"], { cwd: folder, encoding: "utf8", stdio: "pipe" });
    return output
      .split(SCRIPT_END)
      .slice(0, -1)
      .map((printed) => printed.split(WORD_END).slice(0, -1));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const OPTIONS = ["kubelet-extra-args", "use-max-pods", "b64-cluster-ca", "apiserver-endpoint", "container-runtime"];

/** What the script's argument loop, systemd and the kubelet would make of the words. */
function faultsOf(words: readonly string[]): Record<string, boolean> {
  const values: string[] = [];
  let [isSplit, hasStray] = [false, false];
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    if (!OPTIONS.some((option) => word === `--${option}`)) {
      if (word.startsWith("--") && words[index - 2] === "--kubelet-extra-args") isSplit = true;
      else if (word.startsWith("--") && !isSplit) hasStray = true;
    } else if (word === "--kubelet-extra-args") values.push(words[++index]!.replaceAll("\\\n", " "));
    else index++;
  }
  const hasNewline = values.some((value) => value.includes("\n"));
  const flags = values.flatMap((value) => value.replaceAll('"', "").split(/\s+/));
  const listsOf = (flag: string) =>
    flags.filter((word) => word.startsWith(flag)).map((word) => word.slice(flag.length));
  const taintLists = listsOf("--register-with-taints=");
  const taints = taintLists.flatMap((list) => list.split(","));
  const labels = listsOf("--node-labels=").flatMap((list) => list.split(","));
  return {
    "bootstrap-called-twice": words.length > 0,
    "kubelet-extra-args-split": isSplit,
    "bootstrap-argument-ignored": hasStray,
    "kubelet-flag-repeated": values.length > 1 || (taintLists.length > 1 && !hasNewline),
    "kubelet-extra-args-unparsable": hasNewline || values.some((value) => /^"[^"]* [^"]*"$/.test(value)),
    "kubelet-taint-malformed": taints.some((taint) => !/^\w+(=\w*)?:((Prefer)?NoSchedule|NoExecute)$/.test(taint)),
    "kubelet-label-rejected": labels.some((label) => label.startsWith("node-role.") || /=.*\//.test(label)),
    "kubelet-flag-unknown": flags.includes("--network-plugin=cni"),
  };
}

const ids = Object.keys(faultsOf([]));
const graveId = (id: string) => id.replace(/-needlessly$/, "");
const checkExactly = checkerOf(rules.filter(({ id }) => ids.includes(graveId(id))));

/** Whether a repeat loses anything is for the fixtures to test. */
const check = (object: ReturnType<typeof nodeClassWith>) => checkExactly(object).map(graveId);

const asMimePart = (text: string) =>
  `MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="B"\n\n--B\nContent-Type: text/x-shellscript\n\n${text}\n--B--\n`;

describeWith(["bash"], "the shell patterns", () => {
  const scripts = fc.sample(script, { seed: 20_251_225, numRuns: 1200 });
  let cases: (Script & { faults: Record<string, boolean>; fired: string[] })[];

  beforeAll(() => {
    const calls = argumentsInBash(scripts);
    expect(calls).toHaveLength(scripts.length);
    cases = scripts.map((made, index) => ({
      ...made,
      faults: faultsOf(calls[index]!),
      fired: check(nodeClassWith(made.text, "AL2")),
    }));
  }, 120_000);

  const shortest = (some: readonly Script[]) =>
    some.map(({ text }) => text).sort((left, right) => left.length - right.length)[0];

  it.each(ids)("make %s fire only where bash shows the fault", (id) => {
    expect(shortest(cases.filter(({ fired, faults }) => fired.includes(id) && !faults[id]))).toBeUndefined();
  });

  it.each(ids)("make %s fire wherever they can follow the script", (id) => {
    const faulty = cases.filter(({ isFollowed, faults }) => isFollowed && faults[id]);
    expect(faulty.length).toBeGreaterThan(20);
    expect(shortest(faulty.filter(({ fired }) => !fired.includes(id)))).toBeUndefined();
  });

  it.each([
    ["with CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
    ["as a MIME part", asMimePart],
  ])("read a script the same %s", (_, rewrite) => {
    const changed = cases.filter(
      ({ text, fired }) => check(nodeClassWith(rewrite(text), "AL2")).join() !== fired.join(),
    );
    expect(shortest(changed)).toBeUndefined();
  });
});
