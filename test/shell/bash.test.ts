// Holds the model of the shell to bash. A stand-in records the arguments that bootstrap.sh would get.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { bootstrapCallsIn, type BootstrapCall } from "../../karpenter/user-data/node/bootstrap-sh.ts";
import { Effects } from "../../karpenter/user-data/shell/effects.ts";
import { followScript } from "../../karpenter/user-data/shell/follow.ts";
import { BOOTSTRAP_PATH } from "../../karpenter/user-data/shell/programs.ts";
import { parseScript } from "../../karpenter/user-data/shell/syntax.ts";
import { Traced } from "../../karpenter/user-data/traced.ts";
import { Random } from "../differential/generate/random.ts";
import { SEED } from "../differential/size.ts";
import { describeWith } from "../engines/requirements.ts";
import { damaged } from "./damage.ts";
import { script } from "./scripts.ts";

const SCRIPTS = Number(process.env.SCRIPTS ?? 2000);
const STAND_IN = "./stand-in";
const [CALL_END, WORD_END] = ["\x1e", "\x1f"];

/** Runs the command on each script, which is `$script`, and gives what it left in the file `$RESULT`. */
function inBash(texts: readonly string[], command: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), "karplint-bash-"));
  try {
    const standIn = `#!/bin/sh\nprintf '%s${WORD_END}' "$@" >>"$RESULT"\nprintf '${CALL_END}' >>"$RESULT"\n`;
    writeFileSync(join(folder, "stand-in"), standIn, { mode: 0o755 });
    for (const [index, text] of texts.entries()) {
      writeFileSync(join(folder, `${index}.script`), text.replaceAll(BOOTSTRAP_PATH, STAND_IN));
    }
    const each = `for script in *.script; do export RESULT=$script.result; : >$RESULT; ${command}; done; true`;
    execFileSync("bash", ["-c", each], { cwd: folder, env: { PATH: process.env.PATH }, stdio: "ignore" });
    return texts.map((_, index) => readFileSync(join(folder, `${index}.script.result`), "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const argumentsOf = ({ words }: BootstrapCall) => words.slice(1);

/** An unknown value may be any text, and outside quotes any number of arguments. */
function matches(call: BootstrapCall, recorded: string): boolean {
  const words = argumentsOf(call).map(({ value, isOpen }) => {
    const literals = value.text
      .replaceAll(BOOTSTRAP_PATH, STAND_IN)
      .split(/ ?__\w*__/)
      .map((text) => text.replace(/\W/g, "\\$&"));
    return isOpen ? `${literals.join("[^]*")}${WORD_END}?` : literals.join(`[^${WORD_END}]*`) + WORD_END;
  });
  return new RegExp(`^${words.join("")}$`).test(recorded);
}

const shortest = (texts: readonly string[]) => texts.toSorted((left, right) => left.length - right.length)[0];

describeWith(["bash", "timeout"], "the model of the shell", () => {
  const scripts = fc.sample(script, { seed: new Random(SEED).below(2 ** 31), numRuns: SCRIPTS });

  it(
    "has each call that bash makes, with its arguments, and is certain of no other",
    { timeout: SCRIPTS * 100 },
    () => {
      const recorded = inBash(scripts, 'bash "$script"').map((result) => result.split(CALL_END).slice(0, -1));
      const modelled = scripts.map((text) => {
        const effects = new Effects();
        followScript(Traced.userData(text), effects);
        return bootstrapCallsIn(effects.commands);
      });
      const failing = (isWrong: (made: string[], calls: BootstrapCall[]) => boolean) =>
        shortest(scripts.filter((_, index) => isWrong(recorded[index]!, modelled[index]!)));

      expect(failing((made, calls) => made.some((real) => !calls.some((call) => matches(call, real))))).toBeUndefined();
      expect(
        failing((made, calls) => calls.some((call) => call.isCertain && !made.some((real) => matches(call, real)))),
      ).toBeUndefined();
      // A script has one call at most, so a second is a decoy.
      expect(failing((_, calls) => calls.length > 1)).toBeUndefined();

      const isKnown = (call: BootstrapCall) =>
        call.isCertain && !argumentsOf(call).some(({ value }) => value.text.includes("__"));
      const [calls, known] = [modelled.flat().length, modelled.flat().filter(isKnown).length];
      console.log(`bash: ${SCRIPTS} scripts, ${calls} calls, ${known} of them certain and known in full`);
      expect(known).toBeGreaterThan(calls / 3);
    },
  );

  // A damaged script may say anything, so bash only parses it.
  it("finds a syntax error only where bash does, and nearly always there", { timeout: SCRIPTS * 100 }, () => {
    const texts = scripts.map((text, index) => damaged(new Random(`${SEED} ${index}`), text).replaceAll("\r", ""));
    const complaints = inBash(texts, 'bash -n "$script" 2>"$RESULT"');
    const found = texts.map((text) => parseScript(Traced.userData(text)).error !== undefined);
    expect(shortest(texts.filter((_, index) => found[index] && complaints[index] === ""))).toBeUndefined();
    const [refused, missed] = [
      complaints.filter(Boolean),
      complaints.filter((complaint, index) => complaint && !found[index]),
    ];
    console.log(
      `bash -n: ${refused.length} of ${SCRIPTS} damaged scripts refused, ${missed.length} of them not by the model`,
    );
    expect(missed.length).toBeLessThan(refused.length / 20);
  });
});
