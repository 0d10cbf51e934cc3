import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import type { ReadOptions } from "../../cli/input/index.ts";
import { type Files, withFiles } from "../../cli/engines/files.ts";
import { indented } from "../text.ts";
import { header, readAll } from "./support.ts";

const pools = (...names: string[]) => Object.fromEntries(names.map((name) => [name, header]));
const readFiles = (files: Files, paths = ["."], options: ReadOptions = {}) =>
  withFiles(files, (cwd) => readAll(paths, { cwd, ...options }));

describe("folders", () => {
  it("reads whatever may be a manifest, in a stable order, and tells the total first", async () => {
    const files = {
      ...pools("b.yml", "a/z.yaml.tpl", "a/c_content", "B.yaml", "README.md"),
      LICENSE: "text",
      blob: "\0",
    };
    let total = 0;
    const result = await readFiles(files, ["."], { onProgress: (_, count) => (total ||= count) });
    expect(result).toMatchObject({ files: ["B.yaml", "a/c_content", "a/z.yaml.tpl", "b.yml"], skipped: [] });
    expect(total).toBe(6);
  });

  it("respects ignore files above, in and below the folder", async () => {
    const files = {
      ".git/info/exclude": "local.yaml",
      ".gitignore": "*.gen.yaml\r\n/k8s/out/\r\n",
      "k8s/sub/.gitignore": "!kept.gen.yaml\n/draft.yaml",
      ...pools("k8s/a.gen.yaml", "k8s/out/a.yaml", "k8s/local.yaml", "k8s/draft.yaml", "k8s/node_modules/a.yaml"),
      ...pools("k8s/sub/kept.gen.yaml", "k8s/sub/draft.yaml"),
    };
    expect((await readFiles(files, ["k8s"])).files).toEqual(["k8s/draft.yaml", "k8s/sub/kept.gen.yaml"]);
    expect((await readFiles(files, ["k8s/out"])).files).toEqual(["k8s/out/a.yaml"]);
  });

  it("leaves out what is excluded", async () => {
    const files = pools("a/test/x.yaml", "b/x.yaml", "c/x.yaml", "c/y.bad.yaml");
    expect((await readFiles(files, ["."], { exclude: ["**/test/**", "./b", "*.bad.yaml"] })).files).toEqual([
      "c/x.yaml",
    ]);
    expect((await readFiles(files, ["a"], { exclude: ["a/test"] })).files).toEqual([]);
  });

  it("excludes nothing from a folder outside the working directory", async () => {
    const read = await withFiles(pools("here/vendor/x.yaml", "there/vendor/x.yaml"), (top) =>
      readAll([".", "../there"], { cwd: join(top, "here"), exclude: ["vendor/"] }),
    );
    expect(read.files).toEqual(["../there/vendor/x.yaml"]);
  });

  it.each(["!/keep.yaml", "!./keep.yaml"])("keeps what %s takes out of an exclusion", async (negation) => {
    const files = pools("keep.yaml", "other.yaml");
    expect((await readFiles(files, ["."], { exclude: ["*.yaml", negation] })).files).toEqual(["keep.yaml"]);
  });

  it("follows links, but not in circles, upwards or to a file twice", () =>
    withFiles(pools("in/z.yaml", "linked/s.yaml", "beside.yaml"), async (cwd) => {
      const links = {
        loop: ".",
        up: "..",
        self: "self",
        "a.yaml": "z.yaml",
        more: "../linked",
        "gone.yaml": "nowhere",
      };
      for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, "in", name));
      expect(await readAll(["in"], { cwd })).toMatchObject({
        files: ["in/z.yaml", "in/more/s.yaml"],
        skipped: [{ file: "in/gone.yaml", reason: expect.stringContaining("broken link") }],
      });
    }));
});

describe("named files", () => {
  it("are read once, whatever their name and though they are ignored", async () => {
    const files = { ".gitignore": "*.md", ...pools("a.md", "b.yaml") };
    expect((await readFiles(files, ["a.md", "./a.md", "b.yaml", "."])).files).toEqual(["a.md", "b.yaml"]);
  });

  it("fail when missing, binary or too large, and the rest is still read", () =>
    withFiles({ ...pools("a.yaml", "huge.yaml"), "binary.yaml": Buffer.from(header, "utf16le") }, async (cwd) => {
      truncateSync(join(cwd, "huge.yaml"), 65 * 1024 * 1024);
      expect(await readAll(["none.yaml", "binary.yaml", "huge.yaml", "a.yaml"], { cwd })).toMatchObject({
        files: ["a.yaml"],
        skipped: [
          { file: "none.yaml", failed: true, reason: "no such file or directory" },
          { file: "binary.yaml", failed: true },
          { file: "huge.yaml", failed: true, reason: expect.stringContaining("64 MiB") },
        ],
      });
    }));

  it.each(["utf8", "utf16le"] as const)("may be %s with a byte order mark", async (encoding) => {
    const { resources } = await readFiles({ "a.yaml": Buffer.from(`\uFEFF${header}spec: é\n`, encoding) });
    expect(resources).toMatchObject([{ object: { apiVersion: "karpenter.sh/v1", spec: "é" } }]);
  });

  it("include standard input, however it is cut into chunks", async () => {
    const stdin = Readable.from([...Buffer.from(`${header}spec: é\n`)].map((byte) => Buffer.of(byte)));
    expect(await readAll(["-", "-"], { stdin })).toMatchObject({
      files: ["-"],
      resources: [{ object: { spec: "é" } }],
    });
  });
});

describe("charts and kustomizations that are not rendered", () => {
  it("lists a chart with its command, and reads its plain files", async () => {
    const files = {
      "c/Chart.yaml": "apiVersion: v2\nname: c\n",
      "c/templates/a.yaml": header,
      "c/templates/NOTES.txt": "{{ a }}",
    };
    const { resources, skipped } = await readFiles(files);
    expect(resources).toHaveLength(1);
    expect(skipped).toEqual([
      {
        file: "c/Chart.yaml",
        failed: false,
        reason: expect.stringContaining("`karplint check --render c [--values FILE]`"),
      },
    ]);
  });

  const overlay = {
    "z/kustomization.yaml": `resources: [../base.yaml]\npatchesStrategicMerge: [b.yaml]\npatches:\n  - path: ../a.yaml\n  - patch: |\n${indented(header, 6)}`,
    ...pools("base.yaml", "a.yaml", "z/b.yaml"),
  };

  it("takes a kustomization's patches as partial", async () => {
    const { resources, skipped } = await readFiles(overlay);
    expect(Object.fromEntries(resources.map(({ file, partial }) => [file.path, partial]))).toEqual({
      "a.yaml": true,
      "base.yaml": false,
      "z/b.yaml": true,
      "z/kustomization.yaml": true,
    });
    expect(skipped).toMatchObject([{ failed: false, reason: expect.stringContaining("`karplint check --render z`") }]);
  });

  it("knows a patch that is named by itself", async () => {
    expect((await readFiles(overlay, ["z/b.yaml"])).resources).toMatchObject([{ partial: true }]);
  });
});
