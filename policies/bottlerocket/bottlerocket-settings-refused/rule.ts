import { all, any, native, not, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { bottlerocketShape } from "../../lib/bottlerocket/settings.ts";
import { hasWrongTypeForBottlerocket, isCustomToml, isManagedToml } from "../../lib/bottlerocket/faults.ts";
import { parseToml, tomlFaults } from "../../lib/parsed/toml.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "bottlerocket-settings-refused",
  severity: "error",
  summary: "Settings that Bottlerocket cannot decode at boot",
  on: nodeClass,
  when: (nodeClass) => {
    const { userData } = nodeClass;
    const isRefused = (managed: boolean): Condition =>
      native("a TOML parser", [userData], ([text]) => {
        const parsed = parseToml(String(text));
        // Under the managed family, a syntax error stops Karpenter first.
        return managed && parsed.error
          ? []
          : tomlFaults(parsed, bottlerocketShape({ managed }), "Bottlerocket stops booting");
      });
    return all(
      any(all(isManagedToml(nodeClass), isRefused(true)), all(isCustomToml(nodeClass), isRefused(false))),
      not(hasWrongTypeForBottlerocket(userData)),
    );
  },
  at: ({ spec }) => spec.userData,
  message: "Bottlerocket cannot decode these settings and stops booting, so the node never joins.",
  remedy: "Correct the TOML at this line.",
  details: `It checks the types of the kernel, network, container runtime, host container and bootstrap container settings. Under Custom it also checks the syntax and
\`settings.kubernetes\`, where Bottlerocket takes a taint as a string too. Unknown settings are left alone, since each release adds some.`,
  symptoms: ["invalid type", "Node not registered with cluster"],
  references: [
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/c135bcbcc39b61a115368d06ff086dc43d9b8349/bottlerocket-settings-models/settings-extensions/kubernetes/src/lib.rs",
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/87a3f886ac14950162f3b2445d0dd515e041ac2c/bottlerocket-settings-models/settings-extensions/kernel/src/lib.rs",
    "https://github.com/bottlerocket-os/bottlerocket-settings-sdk/blob/c3fe445db4bc37b71c68cc109359d3187d956b5a/bottlerocket-settings-models/settings-extensions/host-containers/src/lib.rs",
  ],
});
