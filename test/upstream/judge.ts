// Holds the model to Karpenter's own code. `npm run test:upstream` asks the Go program, and `npm test` replays its answers.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { Random } from "../differential/generate/random.ts";
import { SEED } from "../differential/size.ts";

const isLive = import.meta.env.MODE === "upstream";

const RECORDED_CASES = 200;

const required = readFileSync(new URL("go.mod", import.meta.url), "utf8");

export const JUDGED_RELEASE = /karpenter-provider-aws v(\S+)/.exec(required)![1]!;

export interface Judged<Case, Verdict> {
  readonly asked: Case;
  readonly verdict: Verdict;
}

const toLines = (values: readonly unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const fromLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function ask(question: string, cases: readonly unknown[]) {
  const env = { ...process.env, INSTANCE_TYPES: "karpenter/scheduling/instance-types.csv" };
  const output = execFileSync("judge", [question], {
    env,
    input: toLines(cases),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const verdicts = fromLines(output);
  expect(verdicts).toHaveLength(cases.length);
  return verdicts;
}

/** Seeded cases with upstream's verdict on each: `count` new ones, or the recorded sample. RECORD=1 writes that anew. */
export function judged<Case, Verdict>(
  question: string,
  count: number,
  make: (random: Random) => Case,
): Judged<Case, Verdict>[] {
  const record = new URL(`recorded/${question}.jsonl`, import.meta.url);
  if (!isLive) {
    const [{ modules }, ...sample] = fromLines(readFileSync(record, "utf8"));
    for (const entry of Object.entries(modules)) expect(required, "the sample is stale").toContain(entry.join(" "));
    expect(sample).toHaveLength(RECORDED_CASES);
    return sample;
  }
  const cases = Array.from({ length: Number(process.env.CASES ?? count) }, (_, index) =>
    make(new Random(`${SEED} ${question} ${index}`)),
  );
  const answers = ask(question, cases).map((verdict, index) => ({ asked: cases[index]!, verdict }));
  if (process.env.RECORD)
    writeFileSync(record, toLines([...ask("modules", [{}]), ...answers.slice(0, RECORDED_CASES)]));
  return answers;
}
