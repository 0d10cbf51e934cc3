import { kind, model } from "../../codegen/dsl/index.ts";
import { header } from "./common.ts";

/** User data that the checker found outside Karpenter: in Terraform, CloudFormation, eksctl or a script. */
export const standaloneUserData = kind({
  apiVersion: "karplint/v1",
  kind: "UserData",
  namespaced: false,
  model: model.object({ ...header, spec: model.object({ userData: model.string() }) }),
});
