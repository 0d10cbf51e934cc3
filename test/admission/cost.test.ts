// The API server stops an expression that costs too much. As shipped it would then admit the object unjudged, and
// Kyverno would count it as a violation.
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { targetNamed } from "../../codegen/targets/pack.ts";
import { rules } from "../../policies/index.ts";
import { isAdmissible } from "../conformance/admissible.ts";
import { chosen, defaultOptions, fixtures, type FixtureDocument } from "../conformance/fixtures.ts";
import { writePack } from "../conformance/packs.ts";
import { installPolicies, messagesIn, policyWithBinding } from "../engines/api-server/policies.ts";
import { apiServerBinaries, startApiServer, type ApiServer } from "../engines/api-server.ts";
import { modelledCrds } from "../engines/crds.ts";
import { createNamespaces, sendAll } from "../engines/api-server/send.ts";
import { rulePrefix, type KubeObject } from "../../cli/engines/engine.ts";
import { readKustomized } from "../../cli/engines/files.ts";
import { describeWith } from "../engines/requirements.ts";
import { LAYOUTS, rulesOf } from "./installers.ts";
import { merged, nodeClass, withMetadata } from "./objects.ts";
import { filled, FILLINGS, LARGEST_USER_DATA, long, maximal, wide, type Shape } from "./worst-case.ts";

const TOO_LARGE = "userdata-too-large";

/** These rules leave larger pools alone, so their worst cases are the largest that they do judge. */
const LARGEST_JUDGED: Record<string, Shape[]> = {
  "requirements-contradict": [
    ({ items }) => (items.type === "string" ? 5 : 14),
    ({ items }) => (items.type === "string" ? 40 : 5),
    ({ items }) => (items.type === "string" ? 125 : 1),
    ({ items }) => (items.type === "string" ? 250 : 1),
  ],
  "min-values-unreachable": [5, 10, 20, 40, 60, 100].flatMap((values) =>
    [1, 4].map(
      (others): Shape =>
        ({ items }) =>
          items.type === "string" ? values : others,
    ),
  ),
};

/** A policy that is sure to exceed the limit, to show that the test would notice. */
const COSTLY = "costly";
const costlySpec = {
  matchConstraints: {
    resourceRules: [{ apiGroups: ["*"], apiVersions: ["*"], resources: ["ec2nodeclasses"], operations: ["CREATE"] }],
  },
  matchConditions: [{ name: "chosen", expression: `object.metadata.name == '${COSTLY}'` }],
  validations: [{ expression: `true &&\nobject.spec.userData.matches('${"a?".repeat(1300)}')` }],
};

const tested = rules.filter(
  ({ id, fault }) => !chosen || id === TOO_LARGE || fixtures.some((each) => each.fault === fault),
);
const { folder, entries } = writePack(tested, defaultOptions, [targetNamed("admission")]);
const reached = tested.filter(({ id }) => entries.find((entry) => entry.id === id)?.targets.admission === true);

const SAMPLE_SIZE = 8;

/** A worst case takes the server up to a second. So a run of every rule takes the examples, and others at even steps. */
function sampleOf(documents: readonly FixtureDocument[]): readonly FixtureDocument[] {
  const step = chosen || process.env.EVERY_PAIR ? 1 : Math.ceil(documents.length / SAMPLE_SIZE);
  return documents.filter(({ label }, position) => position % step === 0 || label.includes("/example.yaml"));
}

/** A rule's own fixtures reach the end of its condition, where others would stop at the first test. */
function worstCasesFor({ id, fault, types }: (typeof rules)[number]): KubeObject[] {
  const isOtherCase = (name: string) => name !== id && rules.some((rule) => rule.id === name && rule.fault === fault);
  const documents = fixtures
    .filter((fixture) => fixture.fault === fault)
    .flatMap((fixture) => fixture.documents)
    .filter(({ expected }) => !expected.some(isOtherCase));
  return sampleOf(documents.filter(isAdmissible)).flatMap(({ object, label }, position) => {
    const type = types.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind);
    if (!type?.plural) return [];
    const [widest, ...others] = [wide, long, ...(LARGEST_JUDGED[id] ?? [])].map(
      (shape) => maximal(object, type.model, shape) as KubeObject,
    );
    const { userData } = Object(object.spec);
    if (typeof userData !== "string") return [widest!, ...others];
    // Its own last lines, over and over, hold the most of what this rule looks for.
    const all = [userData, userData.trimEnd().split("\n").at(-1) + "\n", ...FILLINGS];
    const fillings = label.includes("/example.yaml") ? all : [all[position % all.length]!];
    return fillings.map((filling) => merged(widest!, { spec: { userData: filled(userData, filling) } }));
  });
}

/** A policy of the bundle runs many rules on each object, so it gets only two for each rule. */
const fewOf = (objects: KubeObject[]) => (chosen || process.env.EVERY_PAIR ? objects : objects.slice(0, 2));

for (const { name, root } of LAYOUTS)
  describeWith(apiServerBinaries, `CEL's cost limits in ${name}`, () => {
    let server: ApiServer;
    beforeAll(async () => {
      // The released CRDs would refuse repeated items.
      server = await startApiServer();
      await server.installCrds(modelledCrds());
      // An object that has the label meets only the policies that hold the rule that it names.
      const manifests = (await readKustomized<KubeObject>(join(folder, root, "admission"))).map((manifest) => {
        const others = [COSTLY, ...reached.map(({ id }) => id).filter((id) => !rulesOf(manifest).includes(id))];
        const objectSelector = { matchExpressions: [{ key: "only", operator: "NotIn", values: others }] };
        return "matchConstraints" in Object(manifest.spec)
          ? merged(manifest, { spec: { matchConstraints: { objectSelector } } })
          : manifest;
      });
      await installPolicies(server, [...manifests, ...policyWithBinding(COSTLY, costlySpec, ["Warn"])]);
    });
    afterAll(() => server.stop());

    async function messagesOn(objects: readonly KubeObject[]): Promise<string[]> {
      await createNamespaces(server, objects);
      const replies = await sendAll(objects, (object) => server.client.dryRun(object));
      return replies.flatMap(({ warnings }) => messagesIn(warnings));
    }

    const errorsAmong = (messages: readonly string[]) =>
      messages.filter((message) => !rulePrefix.test(message)).map((message) => message.slice(-200));

    it("show as an error when they are exceeded", async () => {
      const object = merged(nodeClass, {
        metadata: { name: COSTLY, labels: { only: COSTLY } },
        spec: { userData: filled("", "b") },
      });
      expect(errorsAmong(await messagesOn([object]))).toEqual([expect.stringContaining("cost limit exceeded")]);
    });

    it.for(reached.filter(({ fault }) => fixtures.some((each) => each.fault === fault)))(
      "hold for $id on the largest user data and lists",
      async (rule) => {
        const all = worstCasesFor(rule);
        const objects = (root === "bundle" ? fewOf(all) : all).map((object) =>
          withMetadata(object, { name: "worst", labels: { only: rule.id } }),
        );
        expect(objects).not.toHaveLength(0);
        expect(errorsAmong(await messagesOn(objects))).toEqual([]);
      },
    );

    it.each([LARGEST_USER_DATA + 1, 1_000_000])("hold on %i bytes of user data, which is too large", async (bytes) => {
      const objects = ["AL2", "AL2023", "Bottlerocket", "Custom", "Windows2022"].map((amiFamily) =>
        merged(nodeClass, { spec: { amiFamily, userData: filled("", FILLINGS[3]!, bytes) } }),
      );
      const messages = await messagesOn(objects);
      expect(errorsAmong(messages)).toEqual([]);
      expect(messages.filter((message) => message.startsWith(`[${TOO_LARGE}] `))).toHaveLength(objects.length);
    });
  });
