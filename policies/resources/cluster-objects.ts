// Kubernetes' own kinds of which rules read only the metadata.
import { kind, model, type Kind } from "../../codegen/dsl/index.ts";
import { header } from "./common.ts";

function clusterObject(name: string): Kind<typeof header> {
  const plural = `${name.toLowerCase()}s`;
  return kind({ apiVersion: "v1", kind: name, plural, namespaced: false, typed: true, model: model.object(header) });
}

export const namespace = clusterObject("Namespace");
export const node = clusterObject("Node");
