import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { familyIs } from "../../lib/node-class/ami-family.ts";
import { hasWrongTypeForBottlerocket, isCustomToml } from "../../lib/bottlerocket/faults.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-setting-wrong-type",
  severity: "error",
  summary: "A sysctl or a switch of a type that Bottlerocket refuses",
  on: nodeClass,
  when: (nodeClass) =>
    all(
      any(familyIs(nodeClass, "Bottlerocket"), isCustomToml(nodeClass)),
      hasWrongTypeForBottlerocket(nodeClass.userData),
    ),
  at: ({ spec }) => spec.userData,
  message: "Bottlerocket refuses a setting of the wrong type and stops booting, so the node never joins.",
  remedy: "Quote the name and the value of a sysctl. Write true and false without quotes.",
  details: `Karpenter passes these tables on unchecked. A sysctl is always a string, even when it holds a number, and dots in an unquoted name make nested tables.`,
  symptoms: ["invalid type: integer", "Node not registered with cluster"],
  references: [
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/87a3f886ac14950162f3b2445d0dd515e041ac2c/bottlerocket-settings-models/settings-extensions/kernel/src/lib.rs",
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/c3fe445db4bc37b71c68cc109359d3187d956b5a/bottlerocket-settings-models/settings-extensions/host-containers/src/lib.rs",
  ],
});
