import type { KubeObject } from "../../cli/engines/engine.ts";
import type { Json } from "../../codegen/ir/data.ts";
import type { Model } from "../../codegen/ir/model.ts";
import type { ResourceType } from "../../codegen/ir/rule.ts";
import { clusterOf, type Settings } from "../../codegen/ir/versions.ts";
import { fieldsIn, releaseOf, type Release } from "../../codegen/model/release.ts";

type Schema = { readonly [keyword: string]: Json };

type Named = Pick<ResourceType, "apiVersion" | "kind" | "plural" | "namespaced">;

const ANYTHING: Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };

/** Stored under any real version, an object would lose the fields that only its own has. */
const STORAGE: Schema = { name: "stored", served: false, storage: true, schema: { openAPIV3Schema: ANYTHING } };

const groupOf = ({ apiVersion }: Named) => apiVersion.split("/")[0]!;
const nameOf = (type: Named) => `${type.plural}.${groupOf(type)}`;

const served = ({ apiVersion }: Named, openAPIV3Schema: Schema): Schema => ({
  name: apiVersion.split("/")[1]!,
  served: true,
  subresources: { status: {} },
  schema: { openAPIV3Schema },
});

const crdWith = (type: Named, versions: readonly Schema[]): KubeObject => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: nameOf(type) },
  spec: {
    group: groupOf(type),
    scope: type.namespaced ? "Namespaced" : "Cluster",
    names: { kind: type.kind, plural: type.plural },
    versions,
  },
});

/** A CRD of one version. Without a schema, it keeps whatever it is given. */
export const crdOf = (type: Named, schema = ANYTHING) => crdWith(type, [{ ...served(type, schema), storage: true }]);

function shapeOf(model: Model, release: Release): Schema {
  switch (model.type) {
    case "intOrString":
      return model.textOnly ? { type: "string" } : { "x-kubernetes-int-or-string": true };
    case "list":
      return { type: "array", items: schemaOf(model.items, release) };
    case "map":
      return { type: "object", additionalProperties: schemaOf(model.values, release) };
    case "object": {
      if (model.storedUnchecked) return ANYTHING;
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

function versionOf(type: ResourceType, release: Release): Schema {
  // The API server has its own schema for metadata, and refuses another.
  const fields = { ...type.model.fields, metadata: { type: "object", fields: {} } } as const;
  return { ...served(type, schemaOf({ ...type.model, fields }, release)), storage: false };
}

/**
 * CRDs that prune and default as the real ones do, and that check types and nothing else. They are for test servers:
 * the versions of a kind are served side by side with no conversion.
 */
export function crdsOf(types: readonly ResourceType[], settings: Settings): KubeObject[] {
  const release = releaseOf(clusterOf(settings));
  return [...new Set(types.map(nameOf))].map((name) => {
    const own = types.filter((type) => nameOf(type) === name);
    return crdWith(own[0]!, [...own.map((type) => versionOf(type, release)), STORAGE]);
  });
}
