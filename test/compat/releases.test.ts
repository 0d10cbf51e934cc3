// Whatever worked with a release still works. A build may add to that, and may take nothing away.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { ROOT } from "../cli/karplint.ts";
import { filesUnder, fromRoot } from "../docs/project.ts";
import { promisesIn, surfaceOn, type Surface } from "./surface.ts";

const RELEASES = "test/compat/releases";

it.each(readdirSync(join(ROOT, RELEASES)))("keeps the promises of %s", async (release) => {
  const path = `${RELEASES}/${release}/promises.yaml`;
  const surface = await surfaceOn(filesUnder(`${RELEASES}/${release}/project`));
  // "wx" refuses to replace an earlier record.
  if (process.env.RECORD === release) writeFileSync(join(ROOT, path), stringify(surface), { flag: "wx" });

  const promised: Surface = parse(fromRoot(path));
  const emptyParts = Object.keys(surface).filter((part) => Object.keys(promised[part] ?? {}).length === 0);
  expect(emptyParts).toEqual([]);
  const kept = new Set(promisesIn(surface));
  expect(promisesIn(promised).filter((promise) => !kept.has(promise))).toEqual([]);
});
