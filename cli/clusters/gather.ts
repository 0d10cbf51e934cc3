import type { View } from "../../codegen/dsl/index.ts";
import type { DataMap } from "../../codegen/ir/data.ts";
import { isSameResource } from "../../codegen/ir/nodes.ts";
import { nameOf } from "../check/finding.ts";
import type { Setup } from "../config/setup.ts";
import type { Reading, Skipped, SourceResource } from "../input/source.ts";
import { groupIntoClusters, type Clusters } from "./group.ts";
import { standInsFor } from "./stand-ins.ts";

export function isOf(...views: View<unknown>[]): (subject: { object: DataMap }) => boolean {
  const types = views.flatMap((view) => view.types);
  return ({ object }) => {
    const id = nameOf(object);
    return types.some((type) => isSameResource(type, id));
  };
}

export interface Gathered {
  readonly clusters: Clusters;
  readonly skipped: Skipped[];
  readonly files: number;
  readonly resources: number;
}

/** Reads all of the input, and keeps the objects of these types. */
export async function gather(
  readings: AsyncIterable<Reading> | Iterable<Reading>,
  setup: Setup,
  ...views: View<unknown>[]
): Promise<Gathered> {
  const kept: SourceResource[] = [];
  const skipped: Skipped[] = [];
  let [files, resources] = [0, 0];
  for await (const reading of readings) {
    files += reading.files.length;
    resources += reading.resources.length;
    for (const skip of reading.skipped) skipped.push(skip);
    const all = [...reading.resources.flatMap((each) => [each, ...standInsFor(each)]), ...(reading.background ?? [])];
    for (const resource of all.filter(isOf(...views))) kept.push(resource);
  }
  return { clusters: groupIntoClusters(kept, setup), skipped, files, resources };
}
