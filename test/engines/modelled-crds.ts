import type { Json } from "../../codegen/ir/data.ts";
import type { Model } from "../../codegen/ir/model.ts";
import type { ResourceType } from "../../codegen/ir/rule.ts";
import { clusterOf, type Settings } from "../../codegen/ir/versions.ts";
import { fieldsIn, releaseOf, type Release } from "../../codegen/model/release.ts";

type Schema = { readonly [keyword: string]: Json };

export type CustomResourceDefinition = {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { readonly name: string };
  readonly spec: Schema;
};

/** Stored under any real version, an object would lose the fields that only its own has. */
const STORAGE: Schema = {
  name: "stored",
  served: false,
  storage: true,
  schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
};

function shapeOf(model: Model, release: Release): Schema {
  switch (model.type) {
    case "intOrString":
      return model.textOnly ? { type: "string" } : { "x-kubernetes-int-or-string": true };
    case "list":
      return { type: "array", items: schemaOf(model.items, release) };
    case "map":
      return { type: "object", additionalProperties: schemaOf(model.values, release) };
    case "object": {
      if (model.storedUnchecked) return { type: "object", "x-kubernetes-preserve-unknown-fields": true };
      const fields = fieldsIn(release, model.fields).map(([name, field]) => [name, schemaOf(field, release)]);
      const open = model.open && { "x-kubernetes-preserve-unknown-fields": true };
      return { type: "object", properties: Object.fromEntries(fields), ...open };
    }
    default:
      return { type: model.type };
  }
}

function schemaOf(model: Model, release: Release): Schema {
  const filled = model.default ?? model.serverDefault;
  return { ...shapeOf(release.resolve(model), release), ...(filled !== undefined && { default: filled }) };
}

function versionOf({ apiVersion, model }: ResourceType, release: Release): Schema {
  // The API server has its own schema for metadata, and refuses another.
  const fields = { ...model.fields, metadata: { type: "object", fields: {} } } as const;
  return {
    name: apiVersion.slice(apiVersion.indexOf("/") + 1),
    served: true,
    storage: false,
    subresources: { status: {} },
    schema: { openAPIV3Schema: schemaOf({ ...model, fields }, release) },
  };
}

/**
 * CRDs that prune and default as the real ones do, and that check types and nothing else. They are for test servers:
 * the versions of a kind are served side by side with no conversion.
 */
export function crdsOf(types: readonly ResourceType[], settings: Settings): CustomResourceDefinition[] {
  const release = releaseOf(clusterOf(settings));
  const groupOf = ({ apiVersion }: ResourceType): string => apiVersion.slice(0, apiVersion.indexOf("/"));
  const nameOf = (type: ResourceType): string => `${type.plural}.${groupOf(type)}`;
  const kinds = types.filter((type) => type === types.find((other) => nameOf(other) === nameOf(type)));
  return kinds.map((first) => ({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: nameOf(first) },
    spec: {
      group: groupOf(first),
      scope: first.namespaced ? "Namespaced" : "Cluster",
      names: { kind: first.kind, plural: first.plural ?? null },
      versions: [
        ...types.filter((type) => nameOf(type) === nameOf(first)).map((type) => versionOf(type, release)),
        STORAGE,
      ],
    },
  }));
}
