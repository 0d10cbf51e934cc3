import { expect, it } from "vitest";
import { indexByName, toFinding } from "../../cli/engines/engine.ts";
import { readKustomized, withFiles } from "../../cli/engines/files.ts";
import { engines } from "./index.ts";
import { describeWith } from "./requirements.ts";
import { kustomized, pool, runOn } from "./sample-pack.ts";

it.each(["no prefix", " [a] indented", "[a]no space", "[A] capital", "[a] two\nlines", "[a] return\r", 7, undefined])(
  "refuses the message %j",
  (message) => expect(() => toFinding(message, 0)).toThrow("not one line"),
);

it("refuses objects that share a name, and a report on an object that was not given", () => {
  expect(() => indexByName([pool("a", {}), pool("a", {})])).toThrow("name of its own");
  expect(() => indexByName([pool("a", {})])("b")).toThrow("unknown object");
});

it("refuses a manifest that its kustomization leaves out", async () => {
  const files = { ...kustomized(".", [{}]), "unlisted.yaml": "{}" };
  await expect(withFiles(files, readKustomized)).rejects.toThrow("lists exactly");
});

it("refuses a kustomization that gator could not read", async () => {
  const files = { "kustomization.yaml": "resources: [a.yaml]", "a.yaml": "{}" };
  await expect(withFiles(files, readKustomized)).rejects.toThrow("lacks apiVersion or kind");
});

for (const engine of engines) {
  describeWith(engine.binaries, engine.name, () => {
    it("finds nothing when there are no policies", async () => expect(await runOn(engine, {})).toEqual([]));
  });
}
