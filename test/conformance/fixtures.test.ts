import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { evaluate, idsOf, overstated } from "../../cli/engines/compare.ts";
import { pinsDrawn } from "../../cli/fixtures/comments.ts";
import { faultsOf } from "../../codegen/ir/rule.ts";
import { families, rules } from "../../policies/index.ts";
import { ROOT } from "../cli/karplint.ts";
import { chosen, fixtures, judgesOf, type FixtureDocument } from "./fixtures.ts";

const advice = new Set(rules.filter(({ severity }) => severity === "info").map(({ id }) => id));
const [exactJudge, portableJudge] = [judgesOf(rules, "exact"), judgesOf(rules, "portable")];

const holdsUserData = ({ source }: FixtureDocument) => /\b(?:userData|overrideBootstrapCommand)"?:/.test(source);

it("registers each fault under the name of its folder", () => {
  const registered = Object.entries(families).flatMap(([family, members]) =>
    faultsOf(members).map(({ id }) => `policies/${family}/${id}/rule.ts`),
  );
  expect(registered.sort()).toEqual(globSync("policies/*/*/rule.ts", { cwd: ROOT }).sort());
});

it("has fixtures to run", () => expect(fixtures).not.toHaveLength(0));

describe.each(faultsOf(rules).filter(({ id }) => !chosen || fixtures.some(({ fault }) => fault === id)))(
  "$id",
  (fault) => {
    const own = fixtures.filter((fixture) => fixture.fault === fault.id);
    const ids = fault.cases.map(({ id }) => id);
    const named = (file: string) => own.find(({ path }) => path.endsWith(`/${file}.yaml`));

    it("has a good example", () => expect(named("good/example")).toBeDefined());

    it.each(fault.cases)("has a bad example of $id, and a bad fixture for each of its API versions", (rule) => {
      const example = named(rule.id === fault.id ? "bad/example" : `bad/${rule.id}`);
      expect(example?.documents.flatMap(({ expected }) => expected)).toContain(rule.id);
      const caught = own.flatMap(({ documents }) => documents).filter(({ expected }) => expected.includes(rule.id));
      const karpenterVersions = rule.types
        .map(({ apiVersion }) => apiVersion)
        .filter((name) => name.startsWith("karpenter."));
      expect(caught.map(({ object }) => object.apiVersion)).toEqual(expect.arrayContaining(karpenterVersions));
    });

    it.each(own)("$path draws what it declares", ({ verdict, options, documents, isCluster }) => {
      expect(documents.some(({ expected }) => expected.some((id) => ids.includes(id)))).toBe(verdict === "bad");
      const objects = documents.map(({ object }) => object);
      const exact = evaluate(exactJudge(options), objects, isCluster);
      const portable = evaluate(portableJudge(options), objects, isCluster);
      for (const [index, document] of documents.entries()) {
        const { expected, pins, label } = document;
        // Advice fires on most sound objects, so only its own fixtures have to declare it.
        const declarable = idsOf(exact[index]).filter((id) => !advice.has(id) || [...ids, ...expected].includes(id));
        expect.soft(declarable.sort(), label).toEqual(expected.toSorted());
        expect.soft(pinsDrawn(document, exact[index]!), label).toEqual(pins);
        expect.soft(overstated(portable[index]!, exact[index]), `${label}: \`when\` says more`).toEqual([]);
        const unpinned = expected.filter((id) => !pins.some((pin) => pin.startsWith(`${id}+`)));
        if (holdsUserData(document)) expect.soft(unpinned, `${label}: pin their lines`).toEqual([]);
      }
    });
  },
);
