import { all, only, rule } from "../../../codegen/dsl/index.ts";
import { UNREGISTERED_TAINT } from "../../lib/taints/keys.ts";
import { nodePool, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";
import { removeTaint } from "../../lib/fixes/scheduling.ts";

export default rule({
  id: "unregistered-startup-taint-redundant",
  severity: "info",
  summary: "karpenter.sh/unregistered:NoExecute as a startup taint",
  versions: { karpenter: ">=1.0.0" },
  on: only(nodePool, nodePoolV1, nodePoolV1beta1),
  when: ({ startupTaints }) =>
    startupTaints.some(({ key, effect }) => all(key.equals(UNREGISTERED_TAINT), effect.equals("NoExecute")).at(key)),
  message: "karpenter.sh/unregistered has no effect in startupTaints. The node must already have it when it registers.",
  remedy: "Remove it. With amiFamily: Custom, register the taint with the kubelet in userData.",
  fix: removeTaint,
  details: `Managed families register the taint anyway. Under Custom, Karpenter adds the pool's copy and removes it in one write.`,
  references: [
    "https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/controllers/nodeclaim/lifecycle/registration.go",
  ],
});
