// Node classes of other providers: rules read only their names. No plural is given, so that no policy looks for them
// in a cluster, which most likely lacks the kind.
import { kind, model } from "../../codegen/dsl/index.ts";
import { header } from "./common.ts";

export const autoModeNodeClass = kind({
  apiVersion: "eks.amazonaws.com/v1",
  kind: "NodeClass",
  namespaced: false,
  typed: true,
  model: model.object(header),
});
