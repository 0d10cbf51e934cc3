import { describe, expect, it } from "vitest";
import { ajv, resourceModelErrors } from "../../cli/engines/ajv.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { findings, message, objects, pool, runOn } from "./sample-pack.ts";
import { openEditor, yamlLanguageServer } from "./yaml-language-server.ts";

function schema(refusal: object = { const: "\u0000", errorMessage: message }, note = {}) {
  const paused = { type: "boolean", if: { const: true }, then: { $ref: "#/definitions/refusal" } };
  return {
    "schema/karpenter.schema.json": JSON.stringify({
      $schema: "http://json-schema.org/draft-07/schema#",
      definitions: { refusal },
      properties: { spec: { required: ["paused"], properties: { paused, note, mode: { enum: ["a"] } } } },
    }),
  };
}

const mistyped = [...objects, pool("mistyped", { paused: "yes" })];

describe.each([ajv, yamlLanguageServer])("$name", (engine) => {
  it("reports rules, and leaves out what the resource model refuses", async () => {
    expect(await runOn(engine, schema(), [...mistyped, pool("unknown-mode", { mode: "b" })])).toEqual(findings);
  });

  it.each([
    ["a message of two lines", schema({ const: "\u0000", errorMessage: `${message}\nMore.` })],
    ["a reference to nothing", schema({ $ref: "#/definitions/absent" })],
    ["a pattern that does not compile", schema({}, { pattern: "(" })],
    ["a keyword of the wrong type", schema({ required: "paused" })],
    ["a schema that is not JSON", { "schema/karpenter.schema.json": "{" }],
  ])("throws on %s", (_, files) => expect(runOn(engine, files)).rejects.toThrow());
});

it("gives the resource model's errors apart", async () => {
  expect(await withFiles(schema(), (distDir) => resourceModelErrors(distDir, mistyped))).toEqual([
    { index: 3, path: "/spec/paused", keyword: "type", message: "must be boolean" },
  ]);
});

it("gives an editor's diagnostics with their ranges, for each text anew", async () => {
  const diagnose = await withFiles(schema(), openEditor);
  expect(await diagnose("spec:\n  paused: false\n")).toEqual([]);
  expect(await diagnose("spec:\n  paused: false\n---\nspec:\n  paused: true\n")).toMatchObject([
    { message, range: { start: { line: 4, character: 10 }, end: { line: 4, character: 14 } } },
  ]);
});
