// API servers that differ only in their policies take the same dry-run requests in turn.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import type { KubeObject } from "../../cli/engines/engine.ts";
import { readKustomized } from "../../cli/engines/files.ts";
import { startApiServer, type ApiServer } from "../engines/api-server.ts";
import { installPolicies, messagesIn } from "../engines/api-server/policies.ts";
import { accepted } from "../engines/api-server/send.ts";
import { karpenterCrds } from "../engines/crds.ts";
import { count, milliseconds, sideBySide, timed, type Part, type Row, type Side } from "./measure.ts";
import { FAULTY, NODE_CLASS, POD, SAMPLES_OF } from "./samples.ts";

const TARGETS: Readonly<Record<string, number>> = { [POD]: 1.5, [NODE_CLASS]: 3 };

function creating({ client }: ApiServer, objects: readonly KubeObject[]): Side {
  let turn = 0;
  return async () => {
    const object = objects[turn++ % objects.length]!;
    const { ms, result } = await timed(() => client.dryRun(object));
    assert.doesNotMatch(accepted(result, object).warnings.join(), /resulted in error/);
    return ms;
  };
}

/** What a policy costs the server whatever it says: it matches the same objects, and its one condition is `false`. */
function emptied(manifest: KubeObject): KubeObject {
  if (manifest.kind !== "ValidatingAdmissionPolicy") return manifest;
  const { matchConstraints } = manifest.spec as { matchConstraints: object };
  const never = { expression: "false" };
  return {
    ...manifest,
    spec: { matchConstraints, matchConditions: [{ name: "never", ...never }], validations: [never] },
  };
}

export const admission: Part = async () => {
  const servers: ApiServer[] = [];
  try {
    while (servers.length < 3) {
      servers.push(await startApiServer());
      await servers.at(-1)!.installCrds(await karpenterCrds());
    }
    const [bare, guarded, hollow] = servers as [ApiServer, ApiServer, ApiServer];
    const manifests = await readKustomized<KubeObject>(resolve("dist/bundle/admission"));
    await installPolicies(guarded, manifests);
    await installPolicies(hollow, manifests.map(emptied));
    for (const { object, rule } of FAULTY) {
      assert.match(messagesIn((await guarded.client.dryRun(object)).warnings).join(), new RegExp(rule));
    }

    const policies = count(manifests.filter(({ kind }) => kind === "ValidatingAdmissionPolicy").length);
    const rows: Row[] = [{ what: "ValidatingAdmissionPolicies", figure: policies, target: { atMost: 20 } }];
    for (const [what, objects] of Object.entries(SAMPLES_OF)) {
      const sides = {
        bare: creating(bare, objects),
        guarded: creating(guarded, objects),
        hollow: creating(hollow, objects),
      };
      const times = await sideBySide(sides, { rounds: 400, warmUps: 80 });
      rows.push({
        what: `a dry-run create of ${what}, with \`dist/bundle/admission\``,
        figure: milliseconds(times.guarded),
        against: { what: "no policy", figure: milliseconds(times.bare) },
        target: what in TARGETS ? { timesAsMuch: TARGETS[what]! } : undefined,
      });
      if (what in TARGETS) {
        const against = { what: "no policy", figure: milliseconds(times.bare) };
        rows.push({
          what: "the same, with as many policies that do nothing",
          figure: milliseconds(times.hollow),
          against,
        });
      }
    }
    return rows;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
};
