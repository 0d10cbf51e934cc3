// Holds the table of flags and their parser to the real kubelet. With --version it parses its flags, and does not start.
import { execFileSync, spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { clusterOf } from "../../codegen/ir/versions.ts";
import { expectedValue, parseCommandLine } from "../../karpenter/user-data/kubelet/command-line.ts";
import { FLAGS, isRemoved } from "../../karpenter/user-data/kubelet/flags.ts";
import { flagsNamed, TAINTS_FLAG, taintsOfFlag } from "../../karpenter/user-data/kubelet/kubelet.ts";
import { KUBELET_SETTINGS } from "../../karpenter/user-data/kubelet/settings.ts";
import { taintFaults } from "../../karpenter/user-data/kubelet/taints.ts";
import { FOREIGN_FLAGS } from "../../karpenter/user-data/node/faults.ts";
import { Traced } from "../../karpenter/user-data/traced.ts";
import { describeWith } from "../engines/requirements.ts";

const kubelet = (...args: string[]) => execFileSync("kubelet", args, { encoding: "utf8" });

const TYPES = {
  boolean: /^(?:|RuntimeDefault)$/,
  integer: /^(?:int|int32|Level)$/,
  duration: /^duration$/,
  list: /^strings$/,
  map: /^mapStringString$/,
  thresholds: /^mapStringString$/,
  gates: /^mapStringBool$/,
  text: /^(?!int|duration|strings)./,
  other: /^/,
};

const COMMAND_LINES = [
  ...[
    "--max-pods=58",
    "--max-pods 58",
    "--max_pods=58",
    "--max-pods=0x10",
    "--max-pods=58x",
    "--max-pods=",
    "--max-pods",
    "-max-pods=58",
  ],
  ...[
    "-v 2",
    "-v2",
    "-v=2",
    "--v 2",
    "--cpu-cfs-quota",
    "--cpu-cfs-quota=F",
    "--cpu-cfs-quota=no",
    "--cpu-cfs-quota false",
    "--",
    "-- a",
  ],
  ...[
    "--sync-frequency=1m30s",
    "--sync-frequency=0",
    "--sync-frequency=90",
    "--sync-frequency=1d",
    "--cloud-provider --v=2",
  ],
  ...[
    "--kube-reserved=cpu=1,",
    "--kube-reserved=cpu:1",
    "--eviction-hard=memory.available<1Gi",
    "--eviction-hard=memory.available=1Gi",
  ],
  ...[
    "--feature-gates=NodeSwap=true",
    "--feature-gates=NodeSwap",
    "--feature-gates=NodeSwap=yes",
    "--node-labels=spot",
    "--node-labels=a=b, c=d",
  ],
  ...[
    "",
    "a:NoSchedule",
    "a=:NoExecute",
    "a=b",
    "a",
    "a:noschedule",
    "a=b=c:NoSchedule",
    "a=b/c:NoSchedule",
    "a/b/c:NoSchedule",
    "a:NoSchedule,",
  ]
    .concat(
      "a:NoSchedule,a=b:NoSchedule",
      "a:NoSchedule,a:NoExecute",
      "a=b:NoSchedule:c",
      "a:NoSchedule-",
      "a-",
      "-a:NoSchedule",
    )
    .map((list) => `--${TAINTS_FLAG}=${list}`),
];

it("has flags only for settings that exist", () => {
  const settings = [...FLAGS.values()].flatMap(({ setting }) => setting?.split(".")[0] ?? []);
  expect(settings.filter((name) => !(name in KUBELET_SETTINGS))).toEqual([]);
  expect(FOREIGN_FLAGS.filter((name) => FLAGS.has(name))).toEqual([]);
});

describeWith(["kubelet"], "the kubelet", () => {
  it("lists the flags that the table has for its release, with their types", () => {
    const release = clusterOf({ versions: { kubernetes: /\d+\.\d+\.\d+/.exec(kubelet("--version"))![0] } });
    const listed = [...kubelet("--help").matchAll(/^ +(?:-\w, )?--([\w-]+) ?(\S*)/gm)];
    const expected = [...FLAGS.keys()].filter((name) => !isRemoved(name, release) && !name.startsWith("windows-"));
    expect(listed.map(([, name]) => name).sort()).toEqual(expected.sort());
    for (const [, name, type] of listed) expect(type, name).toMatch(TYPES[FLAGS.get(name!)!.type]);
  });

  it.each(COMMAND_LINES)("agrees on whether it can parse %s", (text) => {
    const words = text.split(" ");
    const line = parseCommandLine(words.map((word) => new Traced(word)));
    const taints = flagsNamed(line, TAINTS_FLAG).flatMap((flag) => taintFaults(taintsOfFlag(flag), true));
    const faults = [...line.strays, ...line.flags.filter((flag) => !flag.definition || expectedValue(flag)), ...taints];
    expect(faults.length === 0).toBe(spawnSync("kubelet", ["--version", ...words]).status === 0);
  });
});
