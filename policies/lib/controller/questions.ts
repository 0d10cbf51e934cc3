// What rules ask the model of the controller. Only the checker has it: container.ts has what the engines can ask.
import {
  all,
  any,
  native,
  not,
  related,
  type Cluster,
  type Condition,
  type Detail,
  type Term,
} from "../../../codegen/dsl/index.ts";
import { entryOf, isMap, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { valueOf, type Controller } from "../../../karpenter/controller/controller.ts";
import { tuningOf, type Tuning } from "../../../karpenter/controller/tuning.ts";
import { unreadValues, type Unread } from "../../../karpenter/controller/unread.ts";
import { RELEASES_WITH_SETTINGS } from "../../../karpenter/releases/settings.ts";
import { deployment, installer, karpenterChart, otherNodes, type Installer } from "../../resources/index.ts";
import { mapsIn } from "../objects/reading.ts";
import { installationOfChart, VALUES_PATH, type ChartInstallation } from "./chart.ts";
import { installationsInDeployment, type Installation } from "./deployment.ts";

const chartsFor = memoized((cluster: Cluster) => memoized((object: DataMap) => installationOfChart(object, cluster)));

export function installationsOf(object: DataMap, cluster: Cluster, isPartial = false): Installation[] {
  if (!cluster.runs("karpenter", RELEASES_WITH_SETTINGS.karpenter)) return [];
  if (object.kind !== karpenterChart.kind) return installationsInDeployment(object, cluster, isPartial);
  return entryOf(object.spec, "chart") === "karpenter" ? [chartsFor(cluster)(object)] : [];
}

export function tuningAmong(installers: readonly Data[], cluster: Cluster): Tuning {
  return tuningOf(
    mapsIn(installers).flatMap((each) => installationsOf(each, cluster).map(({ controller }) => controller)),
  );
}

const NEEDS_MODEL = "the model of the controller's settings";

/** Paths start at the object. `others` are handed on as data. */
export function onController(
  { resource }: Installer,
  cluster: Cluster,
  find: (installation: Installation, ...others: (Data | undefined)[]) => readonly Detail[],
  ...others: Term[]
): Condition {
  return native(NEEDS_MODEL, [resource.as(deployment), ...others], ([object, ...rest], { partial }) =>
    isMap(object) ? installationsOf(object, cluster, partial).flatMap((each) => find(each, ...rest)) : [],
  );
}

/** `find` also gets the objects that show nodes which Karpenter does not launch. */
export function amongOtherNodes(
  subject: Installer,
  cluster: Cluster,
  find: (installation: Installation, others: Data | undefined) => readonly Detail[],
): Condition {
  // It stands before the look-up, which every Deployment would pay for otherwise.
  const isController = onController(subject, cluster, () => [{}]);
  return all(isController, onController(subject, cluster, find, related(otherNodes)));
}

/** The controller surely runs without a value for the variable. */
export function lacksSetting(subject: Installer, cluster: Cluster, variable: string): Condition {
  return onController(subject, cluster, (installation) =>
    valueOf(installation.controller, variable) === ""
      ? [{ path: [...installation.podPath, isOfChart(installation) ? "settings" : "containers"] }]
      : [],
  );
}

/** The cluster has a controller, and this holds for every one that it may have. */
export function controllerIs(cluster: Cluster, test: (controller: Controller) => boolean): Condition {
  const some = (wanted: boolean): Condition =>
    related(installer).some((each) =>
      onController(each, cluster, ({ controller }) => (test(controller) === wanted ? [{}] : [])),
    );
  // The places are in another object, and so of no use.
  return not(any(not(some(true)), some(false)));
}

export const isOfChart = (installation: Installation): installation is ChartInstallation => "values" in installation;

export function unreadIn(installation: Installation, kind: Unread["kind"]): Detail[] {
  const all = isOfChart(installation) ? unreadValues(installation.values, installation.controller.release) : [];
  return all
    .filter((each) => each.kind === kind)
    .map(({ message, path = [] }) => ({ message, path: [...VALUES_PATH, ...path] }));
}
