// Karpenter's CRDs for a test server.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { findFiles, readManifests } from "../../cli/engines/files.ts";
import { crdsOf } from "./modelled-crds.ts";
import { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
import { describedTypes } from "../../policies/resources/index.ts";

interface Version {
  name: string;
  served: boolean;
  storage: boolean;
}

export interface Crd extends KubeObject {
  spec: { group: string; names: { kind: string }; versions: Version[] };
}

async function releasedCrds(): Promise<Crd[]> {
  const folder = process.env.KARPLINT_REFERENCE_DATA;
  // Those of another release would refuse fixtures that are sound for this one.
  const own = folder && join(folder, `crds/karpenter-v${DEFAULT_KARPENTER_VERSION}`);
  const paths = own && existsSync(own) ? await findFiles(own, "*.yaml") : [];
  return (await Promise.all(paths.map(readManifests<Crd>))).flat();
}

/** Every version that a rule knows, newest first. They default and prune, and check nothing but types. */
export function modelledCrds(): Crd[] {
  const types = new Set([...describedTypes, ...rules.flatMap((rule) => rule.types)]);
  const custom = [...types].filter(({ apiVersion, plural }) => plural && /^karpenter\./.test(apiVersion));
  const distinct = [...new Map(custom.map((type) => [`${type.apiVersion} ${type.kind}`, type])).values()];
  return crdsOf(distinct, { versions: { karpenter: DEFAULT_KARPENTER_VERSION } }) as Crd[];
}

async function withReleasedSchemas(): Promise<Crd[]> {
  const released = await releasedCrds();
  return modelledCrds().map((crd) => {
    const real = released.find(({ metadata }) => metadata.name === crd.metadata.name)?.spec.versions ?? [];
    const versions = crd.spec.versions.map((version) => ({
      ...(real.find(({ name }) => name === version.name) ?? version),
      storage: version.storage,
    }));
    return { ...crd, spec: { ...crd.spec, versions } };
  });
}

let crds: Promise<readonly Crd[]> | undefined;

/** The modelled CRDs, with the released schema of each version that the reference data has. */
export const karpenterCrds = () => (crds ??= withReleasedSchemas());
