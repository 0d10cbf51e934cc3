import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { ROOT } from "../cli/karplint.ts";
import { withFiles } from "../../cli/engines/files.ts";

const CPU = "karpenter.k8s.aws/instance-cpu";
const MEMORY = "karpenter.k8s.aws/instance-memory";

function section(name: string, resources: string) {
  const labels = ` |${CPU}|2|\n |${MEMORY}|4096|\n |node.kubernetes.io/instance-type|${name}|\n`;
  return `### \`${name}\`\n#### Labels\n | Label | Value |\n |--|--|\n${labels}#### Resources\n | Resource | Quantity |\n |--|--|\n${resources}`;
}

function refresh(page: string) {
  return withFiles({ "page.md": page, "table.csv": "old" }, async (folder) => {
    const args = ["scripts/instance-types.ts", join(folder, "page.md"), join(folder, "table.csv")];
    const { exitCode } = await execa("jiti", args, { cwd: ROOT, preferLocal: true, reject: false });
    return { exitCode, table: await readFile(join(folder, "table.csv"), "utf8") };
  });
}

it("writes a row for each type and a column for each label and resource", async () => {
  const page = `## z1 Family\n${section("z1.small", " |pods|8|\n")}${section("z1.large", " |nvidia.com/gpu|1|\n |pods|29|\n")}`;
  const header = `node.kubernetes.io/instance-type,${CPU},${MEMORY},allocatable:nvidia.com/gpu,allocatable:pods`;
  expect(await refresh(page)).toEqual({ exitCode: 0, table: `${header}\nz1.small,2,4096,,8\nz1.large,2,4096,1,29\n` });
});

it.each(["# Another page\n", section("z1.small", "")])(
  "leaves the table alone if the page is not as expected",
  async (page) => {
    expect(await refresh(page)).toEqual({ exitCode: 2, table: "old" });
  },
);
