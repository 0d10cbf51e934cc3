import { all, any, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { bottlerocketShape } from "../../../karpenter/user-data/bottlerocket.ts";
import { tomlFaults } from "../../../karpenter/user-data/toml.ts";
import { hasWrongTypeForBottlerocket, isCustomToml, isManagedToml } from "../../lib/bottlerocket/faults.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { inToml } from "../../lib/user-data/parsed.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-setting-wrong-type",
  summary: "A setting that stops Bottlerocket from booting",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      when: (nodeClass) =>
        all(
          any(familyIs(nodeClass, "Bottlerocket"), isCustomToml(nodeClass)),
          hasWrongTypeForBottlerocket(nodeClass.userData),
        ),
      message: "This setting has the wrong type. Bottlerocket stops booting, and the node never joins the cluster.",
      symptoms: ["invalid type: integer"],
    },
    {
      id: "bottlerocket-settings-refused",
      severity: "error",
      exactly: (nodeClass) => {
        const isRefused = (managed: boolean): Condition =>
          inToml(nodeClass.userData, (toml) =>
            // Under the managed family, a syntax error stops Karpenter first.
            managed && toml.error ? [] : tomlFaults(toml, bottlerocketShape({ managed }), "Bottlerocket stops booting"),
          );
        return any(all(isManagedToml(nodeClass), isRefused(true)), all(isCustomToml(nodeClass), isRefused(false)));
      },
      message: "Bottlerocket cannot read these settings. It stops booting, and the node never joins the cluster.",
      symptoms: ["invalid type"],
    },
  ],
  remedy:
    "Correct the TOML at this line. Put quotes around the name and the value of a sysctl, and none around true and false.",
  details: `Karpenter passes these tables on unchecked. A sysctl is always a string, even when it holds a number, and dots in an unquoted name make nested tables.

The checker parses the TOML, and checks the types of the kernel, network, container runtime, host container and bootstrap container settings. Under Custom it also checks the syntax and
\`settings.kubernetes\`, where Bottlerocket takes a taint as a string too. Unknown settings are left alone, since each release adds some.`,
  symptoms: ["Node not registered with cluster"],
  references: [
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/87a3f886ac14950162f3b2445d0dd515e041ac2c/bottlerocket-settings-models/settings-extensions/kernel/src/lib.rs",
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/c3fe445db4bc37b71c68cc109359d3187d956b5a/bottlerocket-settings-models/settings-extensions/host-containers/src/lib.rs",
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/c135bcbcc39b61a115368d06ff086dc43d9b8349/bottlerocket-settings-models/settings-extensions/kubernetes/src/lib.rs",
  ],
});
