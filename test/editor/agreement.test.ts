import { expect, it } from "vitest";
import { ajv, resourceModelErrors } from "../../cli/engines/ajv.ts";
import { mutate, mutationsOf, pick } from "../model/mutations.ts";
import { samples, structureJudge } from "../model/support.ts";
import { withSchema } from "./support.ts";

/** The constraints that count members or compare two values. */
const BEYOND_A_SCHEMA =
  /only one (value|alias|efa-only)|Only one mapping|minValues is more|must be above imageGC|same networkCardIndex/;

it("the schema refuses what the checker refuses, as far as a schema can tell", { timeout: 120_000 }, async () => {
  const mutants = samples.flatMap((base) =>
    pick(mutationsOf(base), 400, 1)
      // The API server drops a map's null entry whatever its key. An editor marks the key while the value is being typed.
      .filter(({ path, value }) => value !== null || path.at(-1) !== "unheardOf")
      .map((change) => mutate(base, change)),
  );
  const objects = mutants.map(({ object }) => object);
  const [errors, findings] = await withSchema(
    async (folder) => [await resourceModelErrors(folder, objects), await ajv.run(folder, objects)] as const,
  );
  expect(errors.filter(({ message }) => !/^\[[a-z-]+\] .* \(structure (error|warning)\)$/.test(message))).toEqual([]);
  expect([...new Set(findings.map(({ rule }) => rule))]).toEqual(["old-api-field-pruned"]);

  const refused = new Set([...errors, ...findings].map(({ index }) => index));
  const judge = structureJudge();
  const disagreements = mutants.filter(({ object }, index) => {
    const messages = judge.judge({ object }).map(({ message }) => message ?? "");
    return refused.has(index) ? messages.length === 0 : messages.some((message) => !BEYOND_A_SCHEMA.test(message));
  });
  expect(disagreements.map(({ label }) => label)).toEqual([]);
});
