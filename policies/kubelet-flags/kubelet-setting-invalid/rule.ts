import { all, any, HERE, not, only, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { conflictsWithDefaults, DEFAULTS, invalidSettings } from "../../../karpenter/user-data/kubelet/validation.ts";
import { kubeletOn } from "../../../karpenter/user-data/node/boot.ts";
import { losesArguments } from "../../../karpenter/user-data/node/faults.ts";
import { kubeletGets } from "../../lib/kubelet/arguments.ts";
import { familyIs, imageIsStock } from "../../lib/node-class/ami-family.ts";
import { modelled, type Find, type Read } from "../../lib/user-data/model.ts";
import { isOpaque } from "../../lib/user-data/opaque.ts";
import { nodeClass, nodeClassV1, userDataOwner, type NodeClass } from "../../resources/index.ts";

/** Each is a usual slip in a flag's value. */
const WRONG_VALUE =
  /--(max-pods=\d+[a-z.]|eviction-(hard|soft)=[a-z]+\.[A-Za-z]+=|(kube|system)-reserved=(cpu|memory):)/;

/** Only one threshold is given anywhere, and it is on the wrong side of the other's default. */
function crossesDefault(nodeClass: NodeClass, read: Read): Condition {
  const { userData, spec } = nodeClass;
  const { imageGCHighThresholdPercent: high, imageGCLowThresholdPercent: low } = spec.kubelet;
  const portable = (): Condition =>
    all(
      familyIs(nodeClass, "AL2", "AL2023", "Bottlerocket"),
      any(
        all(high.atMost(DEFAULTS.imageGCLowThresholdPercent), low.isAbsent()).at(high),
        all(low.atLeast(DEFAULTS.imageGCHighThresholdPercent), high.isAbsent()).at(low),
      ),
      any(
        spec.userData.isAbsent(),
        all(userData.isPresent(), not(any(userData.matches(/[Tt]hreshold|kubelet|bootstrap\.sh/), isOpaque(userData)))),
      ),
    );
  const model: Find = (node) => {
    // Most classes set none of this, which spares them the parsing of Karpenter's own script.
    const hasThreshold = Object.keys(node.launch.kubelet).some((name) => name.startsWith("imageGC"));
    const kubelet = (hasThreshold || node.kubelets.length > 0) && kubeletOn(node);
    return kubelet && node.unseen.length === 0 ? conflictsWithDefaults(kubelet) : [];
  };
  return all(
    nodeClass.resource.is(nodeClassV1),
    read(nodeClass, { portable, model, needsKubelet: true, beside: [high, low] }),
  );
}

export default rule({
  id: "kubelet-setting-invalid",
  summary: "A setting with which the kubelet does not start",
  on: userDataOwner,
  at: ({ spec }) => spec.userData,
  cases: [
    {
      severity: "error",
      ...modelled((owner, read) =>
        any(
          read(owner, {
            portable: () => kubeletGets(owner.userData, HERE, WRONG_VALUE),
            model: (node) =>
              node.kubelets.flatMap((kubelet) => invalidSettings(kubelet, { isCutShort: losesArguments(node) })),
          }),
          all(imageIsStock(owner), crossesDefault(owner, read)),
        ),
      ),
      message:
        "The kubelet refuses this setting, alone or beside its defaults. It exits, and the node never joins the cluster.",
    },
    {
      id: "kubelet-setting-conflicts-with-default",
      severity: "warning",
      on: only(nodeClass, nodeClassV1),
      ...modelled(crossesDefault),
      message:
        "The kubelet refuses this setting beside its defaults. Unless your AMI changes those, the node never joins the cluster.",
    },
  ],
  remedy:
    "Correct the value. If you set one of the image GC thresholds, set both, with the low one below the high one.",
  details: `The image GC thresholds are 85 and 80 by default, so a high one of 80 or less needs a low one too. The CRD compares them only if both
are set. On a private image that is a warning, since the image may have defaults of its own.

The checker works out the kubelet's final settings, as \`karplint user-data\` prints them. In those it also finds a flag's value of the wrong
type, an unknown eviction signal or reserved resource, a soft eviction with no grace period, and a shutdown period for critical pods that
is longer than the whole.`,
  symptoms: [
    "must be less than imageGCHighThresholdPercent",
    "grace period must be specified for the soft eviction threshold",
    "unsupported eviction signal",
  ],
  references: [
    "https://github.com/kubernetes/kubernetes/blob/v1.35.12/pkg/kubelet/apis/config/validation/validation.go",
    "https://github.com/kubernetes/kubernetes/blob/v1.35.12/pkg/kubelet/apis/config/v1beta1/defaults.go",
    "https://github.com/kubernetes/kubernetes/blob/v1.35.12/pkg/kubelet/eviction/helpers.go",
  ],
});
