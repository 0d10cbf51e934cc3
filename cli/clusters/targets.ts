// Gives each resource its clusters, and the settings that it is judged by there.
import type { PackOptions } from "../../codegen/compile/rules.ts";
import { matcherOf } from "../config/patterns.ts";
import type { Setup } from "../config/setup.ts";
import { isKarpenters } from "../input/gaps.ts";
import type { Pin, Reading, SourceResource } from "../input/source.ts";
import { pinFinder } from "./pins.ts";
import { placeOf } from "./place.ts";

export interface Target {
  /** One for each release that the cluster may run, the newest first. Only what holds for all of them is reported. */
  readonly packs: readonly [PackOptions, ...PackOptions[]];
  /** Where those releases are pinned, in the same order. None if a setting or the default gave the release. */
  readonly pins: readonly Pin[];
  /** A pin or a setting gave the release, so it is not just the default. */
  readonly isStated: boolean;
}

const newestFirst = (left: Pin, right: Pin): number =>
  right.version.localeCompare(left.version, "en", { numeric: true });

export class Targets {
  private readonly clusters: readonly { readonly name: string; readonly matches: (file: string) => boolean }[];
  private readonly pinsFor: ReturnType<typeof pinFinder> | undefined;
  private readonly byPlace = new Map<string, Target>();
  private readonly byPins = new Map<string, Target>();

  constructor(
    readings: readonly Reading[],
    private readonly setup: Setup,
  ) {
    this.clusters = setup.clusters.map((cluster) => ({ name: cluster.name, matches: matcherOf(cluster, setup.cwd) }));
    const pins = readings.flatMap((reading) => reading.pins ?? []).flatMap((pin) => this.inEachCluster(pin));
    const objects = pins.length > 0 ? readings.flatMap(({ resources }) => resources.filter(isKarpenters)) : [];
    this.pinsFor = pins.length > 0 ? pinFinder(pins, objects.map(placeOf)) : undefined;
  }

  /** A copy for each cluster of the configuration that takes it, or itself if none does. What deploys it decides first. */
  inEachCluster<Item extends SourceResource | Pin>(item: Item): Item[] {
    if (this.clusters.length === 0 || item.cluster !== undefined) return [item];
    const { deployer, renderedFrom, file } = item;
    const byPath = [deployer?.file, renderedFrom ?? file.path].map((path) =>
      this.clusters.filter(({ matches }) => path !== undefined && matches(path)),
    );
    const found = [this.clusters.filter(({ name }) => name === deployer?.destination), ...byPath].find(
      (some) => some.length > 0,
    );
    return found?.map(({ name }) => ({ ...item, cluster: name })) ?? [item];
  }

  /** Resources of one cluster that have the same pins get the same object. */
  of(resource: SourceResource): Target {
    const { cluster, file, deployer, renderedFrom } = resource;
    if (!this.pinsFor || this.setup.versionSource(cluster) !== undefined) return this.withPins(cluster, []);
    const key = JSON.stringify([cluster, deployer, renderedFrom ?? file.path]);
    const target = this.byPlace.get(key) ?? this.withPins(cluster, this.pinsFor(placeOf(resource)));
    this.byPlace.set(key, target);
    return target;
  }

  private withPins(cluster: string | undefined, found: readonly Pin[]): Target {
    const pins = found.filter((pin) => found.find(({ version }) => version === pin.version) === pin).sort(newestFirst);
    const key = JSON.stringify([cluster, pins.map(({ version, file, line }) => [version, file.path, line])]);
    let target = this.byPins.get(key);
    if (!target) {
      const [newest, ...older] = pins.map(({ version }) => this.setup.packFor(cluster, version));
      const isStated = pins.length > 0 || this.setup.versionSource(cluster) !== undefined;
      target = { packs: [newest ?? this.setup.packFor(cluster), ...older], pins, isStated };
      this.byPins.set(key, target);
    }
    return target;
  }
}
