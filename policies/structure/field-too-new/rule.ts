import { nodeClassV1, nodeClassV1beta1, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";
import { structureRule } from "../faults.ts";

export default structureRule(
  {
    id: "field-too-new",
    severity: "error",
    summary: "A field that your Karpenter release does not have",
    modelFault: "tooNew",
    message: "This field needs a later Karpenter release, so the API server refuses the object or drops the field.",
    remedy: "Remove it, or upgrade Karpenter and its CRDs first.",
    details: `The release is the one given with \`--karpenter-version\`. Helm does not upgrade the CRDs of the main chart, so a cluster
may have older CRDs than its controller: give the version of the CRDs.`,
    symptoms: ["strict decoding error: unknown field"],
  },
  [nodePoolV1, nodeClassV1, nodePoolV1beta1, nodeClassV1beta1],
);
