import { all, HERE, not, only, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { usesRaid0 } from "../../lib/node-class/disks.ts";
import { uncommented } from "../../lib/patterns/lines.ts";
import { nodeClass, nodeClassV1 } from "../../resources/index.ts";

/** Karpenter overwrites a command of this name, so it runs once. */
const KARPENTERS_COMMAND = "000-mount-instance-storage";

export default rule({
  id: "bottlerocket-raid0-set-up-twice",
  severity: "warning",
  summary: "Local disks set up by both Karpenter and the user data",
  on: only(nodeClass, nodeClassV1),
  versions: { karpenter: ">=1.1.0" },
  when: (nodeClass) => {
    const { userData } = nodeClass;
    return all(
      familyIs(nodeClass, "Bottlerocket"),
      usesRaid0(nodeClass),
      not(userData.contains(KARPENTERS_COMMAND)),
      userData.matches(uncommented(HERE, /ephemeral-storage["']\s*,\s*["']init["']/)),
    );
  },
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
