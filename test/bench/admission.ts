// Two API servers that differ only in dist/admission take the same dry-run requests in turn.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import type { KubeObject } from "../../cli/test/engines/engine.ts";
import { readKustomized } from "../../cli/test/engines/files.ts";
import { startApiServer, type ApiServer } from "../engines/api-server.ts";
import { installPolicies, messagesIn } from "../engines/api-server/policies.ts";
import { accepted } from "../engines/api-server/send.ts";
import { karpenterCrds } from "../engines/crds.ts";
import { milliseconds, sideBySide, timed, type Part, type Row, type Side } from "./measure.ts";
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

export const admission: Part = async () => {
  const servers: ApiServer[] = [];
  try {
    while (servers.length < 2) {
      servers.push(await startApiServer());
      await servers.at(-1)!.installCrds(await karpenterCrds());
    }
    const [bare, guarded] = servers as [ApiServer, ApiServer];
    await installPolicies(guarded, await readKustomized<KubeObject>(resolve("dist/admission")));
    for (const { object, rule } of FAULTY) {
      assert.match(messagesIn((await guarded.client.dryRun(object)).warnings).join(), new RegExp(rule));
    }

    const rows: Row[] = [];
    for (const [what, objects] of Object.entries(SAMPLES_OF)) {
      const sides = { bare: creating(bare, objects), guarded: creating(guarded, objects) };
      const times = await sideBySide(sides, { rounds: 600, warmUps: 120 });
      rows.push({
        what: `a dry-run create of ${what}, with \`dist/admission\``,
        figure: milliseconds(times.guarded),
        against: { what: "no policy", figure: milliseconds(times.bare) },
        target: what in TARGETS ? { timesAsMuch: TARGETS[what]! } : undefined,
      });
    }
    return rows;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
};
