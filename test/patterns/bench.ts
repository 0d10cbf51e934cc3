// `npm run bench:patterns`: how long the checker and the schema take on the worst user data that their patterns suggest.
import { Ajv } from "ajv";
import { checkObjects } from "../../cli/library/index.ts";
import { DEFAULT_KARPENTER_VERSION } from "../../policies/index.ts";
import { merged, nodeClass } from "../admission/objects.ts";
import { attacksOn, textOf, type Attack } from "./hostile.ts";
import { rulePatterns, schemaPatterns, schemaText, treeOf } from "./shipped.ts";

const SIZE = 16_384;
const TRIAL_SIZE = 2048;
const FINALISTS = 6;
const LIMIT_MS = 1000;
const FAMILIES = ["AL2", "AL2023", "Bottlerocket", "Custom", "Windows2022"];
/** Some rules read only a script, or a part of an archive. */
const OPENINGS = [
  "",
  'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="B"\n\n--B\nContent-Type: text/x-shellscript\n\n',
];

/** Of the processor, so that other work on the machine counts for little. */
async function millisecondsOf(action: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function slowest<Item>(items: readonly Item[], run: (item: Item) => unknown) {
  const timed = [];
  for (const item of items) timed.push({ item, ms: await millisecondsOf(() => run(item)) });
  return timed.sort((left, right) => right.ms - left.ms);
}

const settings = { versions: { karpenter: DEFAULT_KARPENTER_VERSION } };
const schema = schemaText(settings);
const patterns = rulePatterns(settings);
for (const source of schemaPatterns(schema)) {
  if (!patterns.has(source)) patterns.set(source, { pattern: treeOf(source), rule: "schema" });
}

let tried = 0;
const worstOfEach = [];
for (const [source, { pattern, rule }] of patterns) {
  const regex = new RegExp(source, "u");
  const attacks = [...new Map(attacksOn(pattern).map((attack) => [JSON.stringify(attack), attack])).values()];
  tried += attacks.length;
  const trials = await slowest(attacks, (attack) => regex.test(textOf(attack, TRIAL_SIZE)));
  const [worst] = await slowest(trials.slice(0, 3), ({ item }) => regex.test(textOf(item, SIZE)));
  if (worst) worstOfEach.push({ rule, source, attack: worst.item.item, ms: worst.ms });
}
worstOfEach.sort((left, right) => right.ms - left.ms);
console.log(`${patterns.size} patterns, ${tried} hostile texts. The slowest patterns alone, at 16 KB:`);
for (const { rule, source, attack, ms } of worstOfEach.slice(0, 2 * FINALISTS)) {
  console.log(
    `${ms.toFixed(0).padStart(6)} ms  ${rule}  /${source.slice(-110)}/  ${JSON.stringify(attack).slice(0, 70)}`,
  );
}

const finalists = [...new Map(worstOfEach.map(({ attack }) => [JSON.stringify(attack), attack])).values()].slice(
  0,
  FINALISTS,
);
const cases = FAMILIES.flatMap((amiFamily) =>
  finalists.flatMap(([lead, pump]) =>
    OPENINGS.map((opening) => ({ amiFamily, attack: [opening + lead, pump] as Attack })),
  ),
);
const objectOf = ({ amiFamily, attack }: (typeof cases)[number], size: number) =>
  merged(nodeClass, { spec: { amiFamily, userData: textOf(attack, size) } });

const validate = new Ajv({ allErrors: true, strict: false, validateFormats: false }).compile(JSON.parse(schema));
const judges = {
  checker: (object: object) => checkObjects([object], { config: false, preset: "all" }),
  schema: (object: object) => validate(object),
};
for (const [name, judge] of Object.entries(judges)) {
  await judge(nodeClass);
  const ranked = (await slowest(cases, (each) => judge(objectOf(each, SIZE)))).slice(0, 3).map(({ item }) => item);
  // Again, now that nothing is left to compile.
  const [worst] = await slowest(ranked, (each) => judge(objectOf(each, SIZE)));
  const [larger] = await slowest(ranked, (each) => judge(objectOf(each, 10 * SIZE)));
  console.log(
    `${name}: ${worst!.ms.toFixed(0)} ms at 16 KB, ${larger!.ms.toFixed(0)} ms at 160 KB, on ${JSON.stringify(worst!.item)}`,
  );
  if (worst!.ms > LIMIT_MS) process.exitCode = 1;
}
