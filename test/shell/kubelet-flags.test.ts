import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { FOREIGN_FLAGS, REMOVED_FLAGS } from "../../policies/kubelet-flags/kubelet-flag-unknown/rule.ts";
import { describeWith } from "../engines/requirements.ts";

describeWith(["kubelet"], "the kubelet's help", () => {
  it("lists none of the flags that are reported as unknown", () => {
    const listed: string[] =
      execFileSync("kubelet", ["--help"], { encoding: "utf8" }).match(/(?<=^ +--)[\w-]+/gm) ?? [];
    expect(listed).toContain("register-with-taints");
    const reported = [...FOREIGN_FLAGS, ...Object.values(REMOVED_FLAGS).flat()];
    expect(reported.filter((flag) => listed.includes(flag))).toEqual([]);
  });
});
