import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { NO_BOOT, refusedSettings } from "../../../karpenter/user-data/bottlerocket.ts";
import { tomlFaults } from "../../../karpenter/user-data/toml.ts";
import { hasWrongTypeForBottlerocket, isCustomToml, isManagedToml } from "../../lib/bottlerocket/faults.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { confirmed, onNode, type Find } from "../../lib/user-data/model.ts";
import { nodeClass } from "../../resources/index.ts";

const refused: Find = ({ toml = {}, tomlRefusals, launch: { family, release } }) => {
  const isManaged = family === "Bottlerocket";
  if (toml.error && !isManaged) return tomlFaults(toml, "anything", NO_BOOT);
  // What Karpenter cannot decode never reaches the node.
  return refusedSettings(toml, isManaged, release).filter(
    ({ offset }) => !tomlRefusals.some((own) => own.offset === offset),
  );
};

export default rule({
  id: "bottlerocket-setting-wrong-type",
  summary: "A setting that stops Bottlerocket from booting",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...confirmed(
        (nodeClass) =>
          all(
            any(familyIs(nodeClass, "Bottlerocket"), isCustomToml(nodeClass)),
            hasWrongTypeForBottlerocket(nodeClass.userData),
          ),
        refused,
      ),
      message: "This setting has the wrong type. Bottlerocket stops booting, and the node never joins the cluster.",
      symptoms: ["invalid type: integer"],
    },
    {
      id: "bottlerocket-settings-refused",
      severity: "error",
      exactly: (nodeClass, cluster) =>
        all(any(isManagedToml(nodeClass), isCustomToml(nodeClass)), onNode(nodeClass, cluster, refused)),
      message: "Bottlerocket cannot read these settings. It stops booting, and the node never joins the cluster.",
      symptoms: ["invalid type"],
    },
  ],
  remedy:
    "Correct the TOML at this line. Put quotes around the name and the value of a sysctl, and none around true and false.",
  details: `Karpenter passes these tables on unchecked. A sysctl is always a string, even when it holds a number, and dots in an unquoted name make nested tables.

The checker parses the TOML, and checks the types of the kernel, network, container runtime, container and bootstrap command settings. A container's \`user-data\` must be base64, and
a command needs a \`mode\`, for Karpenter otherwise writes an empty one. Under Custom it also checks the syntax and
\`settings.kubernetes\`, where Bottlerocket takes a taint as a string too. Unknown settings are left alone, since each release adds some.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/87a3f886ac14950162f3b2445d0dd515e041ac2c/bottlerocket-settings-models/settings-extensions/kernel/src/lib.rs",
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/c3fe445db4bc37b71c68cc109359d3187d956b5a/bottlerocket-settings-models/settings-extensions/host-containers/src/lib.rs",
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/c135bcbcc39b61a115368d06ff086dc43d9b8349/bottlerocket-settings-models/settings-extensions/kubernetes/src/lib.rs",
  ],
});
