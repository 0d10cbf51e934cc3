import { all, either, not, only, rule, seq, type Condition } from "../../../codegen/dsl/index.ts";
import type { Problem } from "../../../karpenter/problem.ts";
import { releasesWith } from "../../../karpenter/releases/versions.ts";
import { bootstrapCommandsOf } from "../../../karpenter/user-data/bottlerocket.ts";
import { RAID0_COMMAND } from "../../../karpenter/user-data/launch/bottlerocket.ts";
import type { Boot } from "../../../karpenter/user-data/node/boot.ts";
import { valueAt } from "../../../karpenter/user-data/shapes.ts";
import { EQUALS, inTable, KEY, named } from "../../lib/bottlerocket/toml.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { usesRaid0 } from "../../lib/node-class/disks.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

/** Karpenter overwrites a command of its own name, so that one runs once. */
function ownSetUps({ toml }: Boot): Problem[] {
  const commands = toml ? bootstrapCommandsOf(toml).filter(([name]) => name !== RAID0_COMMAND) : [];
  return commands
    .filter(
      ([, command]) =>
        valueAt(command, ["mode"]) !== "off" && /ephemeral-storage,init/.test(String(valueAt(command, ["commands"]))),
    )
    .map(([name]) => ({ offset: toml?.offsetOf?.(["settings", "bootstrap-commands", name, "commands"]) }));
}

export default rule({
  id: "bottlerocket-raid0-set-up-twice",
  severity: "warning",
  summary: "Local disks set up by both Karpenter and the user data",
  on: only(nodeClass, nodeClassV1),
  versions: releasesWith("bottlerocketRaid0"),
  ...modelled((nodeClass, read) => {
    const { userData } = nodeClass;
    const command = seq(named("commands"), EQUALS, /\[[^=#]*/, /ephemeral-storage["']\s*,\s*["']init["']/);
    const portable = (): Condition =>
      all(
        not(userData.matches(either(RAID0_COMMAND, /["']off["']/))),
        userData.matches(inTable(["settings", "bootstrap-commands", KEY], command)),
      );
    return all(
      familyIs(nodeClass, "Bottlerocket"),
      usesRaid0(nodeClass),
      read(nodeClass, { portable, model: ownSetUps }),
    );
  }),
  at: ({ spec }) => spec.userData,
  message: "Karpenter already sets up the local disks as RAID0. Doing it again in userData can make the boot fail.",
  remedy: "Remove the ephemeral-storage commands from userData.",
  details: `From 1.1, Karpenter adds bootstrap commands that initialise and bind the instance store. A command that only binds further directories is left alone.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocket.go",
    "https://github.com/aws/karpenter-provider-aws/issues/8562",
  ],
});
