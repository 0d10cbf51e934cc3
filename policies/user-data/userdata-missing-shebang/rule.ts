import { all, any, not, rule } from "../../../codegen/dsl/index.ts";
import { isHiddenCloudConfig, lacksShebang, type Script } from "../../../karpenter/user-data/node/cloud-init.ts";
import { at } from "../../../karpenter/user-data/node/faults.ts";
import { repairFirstLine } from "../../lib/fixes/first-line.ts";
import { familyIs, imageIs } from "../../lib/node-class/ami-family.ts";
import { hasUnrunnableScript, hidesCloudConfig, startsWithoutShebang } from "../../lib/shell/shebang.ts";
import { readsMime, runs } from "../../lib/user-data/format-fit.ts";
import { modelled, type Find } from "../../lib/user-data/model.ts";
import { passesForNodeConfig } from "../../lib/user-data/node-config.ts";
import { nodeClass } from "../../resources/index.ts";

function scriptsThat(test: (script: Script) => boolean): Find {
  return ({ scripts, mask }) =>
    at(scripts.filter((script) => lacksShebang(script, mask) && test(script)).map(({ text }) => text.trim()));
}

export default rule({
  id: "userdata-missing-shebang",
  summary: "A user data script that does not start with #!",
  on: nodeClass,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...modelled((nodeClass, read) => {
        const { userData } = nodeClass;
        const isNeverRun = read(nodeClass, {
          portable: () => any(startsWithoutShebang(userData), hidesCloudConfig(userData)),
          model: scriptsThat(({ isRecognised }) => !isRecognised),
        });
        const fails = read(nodeClass, {
          portable: () => hasUnrunnableScript(userData),
          model: scriptsThat(() => true),
        });
        return all(
          familyIs(nodeClass, "Custom"),
          readsMime(nodeClass),
          any(isNeverRun, all(imageIs(nodeClass, "AL2023"), fails)),
        );
      }),
      message: "The first line is not #! or #cloud-config, so cloud-init does not run this userData.",
      symptoms: ["Unhandled non-multipart (text/x-not-multipart) userdata", "Node not registered with cluster"],
    },
    {
      id: "userdata-script-not-executable",
      severity: "warning",
      ...modelled((nodeClass, read) => {
        const { userData } = nodeClass;
        const isLost = read(nodeClass, {
          portable: () => hidesCloudConfig(userData),
          model: scriptsThat((script) => !script.isRecognised || isHiddenCloudConfig(script)),
        });
        const fails = read(nodeClass, {
          portable: () => any(startsWithoutShebang(userData), hasUnrunnableScript(userData)),
          model: scriptsThat(() => true),
        });
        const isNodeConfig = all(familyIs(nodeClass, "AL2023"), passesForNodeConfig(userData));
        return all(readsMime(nodeClass), any(isLost, all(not(runs(nodeClass, "AL2")), fails)), not(isNodeConfig));
      }),
      message: "This script does not start with #!, so it will probably fail. The node joins the cluster without it.",
      symptoms: ["Exec format error. Missing #! in script?"],
    },
  ],
  remedy: "Make #!/bin/bash the first line of a script, or #cloud-config the first line of a cloud-config.",
  fix: repairFirstLine,
  details: `cloud-init tells a script by the \`#!\` that starts it, and a cloud-config by \`#cloud-config\` with no space. A comment above either line hides it.
The YAML, TOML and JSON of other distributions is left alone.

A MIME part's type marks a script too, and Karpenter gives that type to plain user data. Such a script still needs \`#!\` as its very first
characters, except on AL2, which runs it with a shell. That is a warning where the node joins without the script, or the image is private.`,
  references: [
    "https://github.com/canonical/cloud-init/blob/22.2.2/cloudinit/handlers/shell_script.py",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/nodeadm.go",
  ],
});
