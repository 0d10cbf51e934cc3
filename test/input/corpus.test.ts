import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeWithReferenceData } from "../engines/requirements.ts";
import { readAll } from "./support.ts";

describeWithReferenceData("reading public repositories", (folder) => {
  it("reads or lists every file with a Karpenter object, and reads at least 80% in full", async () => {
    const cwd = join(folder, "corpus");
    const rows = readFileSync(join(cwd, "index.tsv"), "utf8")
      .split("\n")
      .map((row) => row.split("\t"));
    const manifests = rows.filter((row) => row[4] === "manifest").map(([file]) => file!);
    const { resources, skipped } = await readAll(["."], { cwd });
    const checked = new Set(resources.map(({ file }) => file.path));
    const listed = new Set(skipped.map(({ file }) => file));

    expect(skipped.filter(({ failed }) => failed)).toEqual([]);
    expect(manifests.filter((file) => !checked.has(file) && !listed.has(file))).toEqual([]);
    expect(manifests.filter((file) => !listed.has(file)).length / manifests.length).toBeGreaterThanOrEqual(0.8);
  });
});
