import { all, any, rule, type Condition } from "../../../codegen/dsl/index.ts";
import { mayReachNodeadm, readsMime } from "../../lib/user-data/format-fit.ts";
import { dropsPayload, hidesHeaders, hidesNodeConfig, isTakenApart } from "../../lib/user-data/mime-faults.ts";
import { modelled } from "../../lib/user-data/model.ts";
import { userDataOwner } from "../../resources/index.ts";

export default rule({
  id: "mime-content-dropped",
  severity: "error",
  summary: "A script or NodeConfig that is not in a MIME part of its type",
  on: userDataOwner,
  ...modelled((owner, read) => {
    const { userData } = owner;
    const isDropped = (): Condition => any(all(isTakenApart(owner), dropsPayload(userData)), hidesHeaders(userData));
    return any(
      all(
        readsMime(owner),
        read(owner, { portable: isDropped, model: ({ dropped = [], unhandled }) => [...dropped, ...unhandled] }),
      ),
      all(
        mayReachNodeadm(owner),
        read(owner, {
          portable: () => all(isTakenApart(owner), hidesNodeConfig(userData)),
          model: ({ hidden = [] }) => hidden,
        }),
      ),
    );
  }),
  at: ({ spec }) => spec.userData,
  message: "This script or NodeConfig is not inside a MIME part of the right type. It is ignored, with no error.",
  remedy:
    "Start each part with the declared boundary, its Content-Type and an empty line. Close the boundary once, at the end.",
  details: `Content is lost before the first boundary, after the closing one, and under a boundary that is not the declared one.
nodeadm reads only parts of the type \`application/node.eks.aws\`, and a NodeConfig that touches its headers is read as more headers.
An empty line after a boundary leaves the part with no type. A comment above the first header makes all of the text one script.
A script that writes a NodeConfig to a file is left alone.`,
  symptoms: ["Node not registered with cluster", "could not find NodeConfig within UserData"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/eksbootstrap.go",
    "https://github.com/awslabs/amazon-eks-ami/blob/v20260724/nodeadm/internal/configprovider/mime.go",
  ],
});
