import { join } from "node:path";
import { expect, it } from "vitest";
import { withFiles } from "../../cli/engines/files.ts";
import { readPolicies } from "../../cli/engines/gatekeeper/manifests.ts";
import { runProgram } from "../../cli/engines/process.ts";
import { describeWith } from "../engines/requirements.ts";
import { dist } from "./installers.ts";

describeWith(["opa"], "Gatekeeper's Rego", () => {
  it.each([
    ["3.10", "v0.44.0"],
    ["3.15", "v0.60.0"],
    ["3.18", "v0.68.0"],
  ])("uses nothing that the OPA in Gatekeeper %s lacks", async (_, opa) => {
    const policies = [...(await readPolicies(dist)), ...(await readPolicies(join(dist, "bundle")))];
    expect(policies).not.toHaveLength(0);
    const files = Object.fromEntries(policies.map(({ name, rego }) => [join("policy", `${name}.rego`), rego]));
    const flags = ["--v0-compatible", "--capabilities", opa];
    const { stderr } = await withFiles(files, (cwd) =>
      runProgram("opa", ["check", ...flags, "policy"], { cwd, exitCodes: [0, 1, 2] }),
    );
    expect(stderr).toBe("");
  });
});
