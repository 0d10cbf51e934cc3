import { all, any, rule } from "../../../codegen/dsl/index.ts";
import { mayReachNodeadm, nodeClassOrUserData } from "../../lib/user-data/format-fit.ts";
import { dropsPayload, hidesNodeConfig, isTakenApart } from "../../lib/user-data/mime-faults.ts";

export default rule({
  id: "mime-content-dropped",
  severity: "error",
  summary: "A script or NodeConfig that is not in a MIME part of its type",
  on: nodeClassOrUserData,
  when: (nodeClass) =>
    all(
      isTakenApart(nodeClass),
      any(dropsPayload(nodeClass.userData), all(mayReachNodeadm(nodeClass), hidesNodeConfig(nodeClass.userData))),
    ),
  at: ({ spec }) => spec.userData,
  message: "This script or NodeConfig is not inside a MIME part of the right type. It is ignored, with no error.",
  remedy:
    "Start each part with the declared boundary, its Content-Type and an empty line. Close the boundary once, at the end.",
  details: `Content is lost before the first boundary, after the closing one, and under a boundary that is not the declared one.
nodeadm reads only parts of the type \`application/node.eks.aws\`, and a NodeConfig that touches its headers is read as more headers.
A script that writes a NodeConfig to a file is left alone.`,
  symptoms: ["Node not registered with cluster", "could not find NodeConfig within UserData"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/mime.go",
  ],
});
