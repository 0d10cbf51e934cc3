// Finds the places in a cluster's objects that an upgrade note is about.
import type { Cluster } from "../../../codegen/dsl/index.ts";
import { entryOf, isList, isMap, Unknown, type Data, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import { isGateOn, valueOf } from "../../../karpenter/controller/controller.ts";
import { GATES } from "../../../karpenter/releases/settings.ts";
import type { Touched } from "../../../karpenter/releases/upgrade-notes.ts";
import { CAPACITY_TYPE_LABEL, label } from "../../../karpenter/scheduling/labels.ts";
import { nodeClassV1, nodePoolV1, nodePoolV1beta1 } from "../../resources/index.ts";
import { VALUES_PATH } from "../controller/chart.ts";
import type { Installation } from "../controller/deployment.ts";
import { installationsOf, isOfChart } from "../controller/questions.ts";
import { poolOf } from "../instance-types/pool.ts";
import { familyOf } from "../node-class/family-of.ts";
import { mapsIn } from "../objects/reading.ts";

interface Scene {
  readonly objects: readonly DataMap[];
  readonly before: Cluster;
  readonly after: Cluster;
}

interface Touch {
  readonly places: readonly { readonly object: DataMap; readonly path: Path }[];
  /** It may be touched in a way that the input does not show, as when that lacks the controller. */
  readonly isOpen?: boolean;
}

type Finder = (scene: Scene) => Touch;
type Test = (object: DataMap) => Path | false | undefined;

const isPool = (object: DataMap): boolean =>
  object.kind === nodePoolV1.kind &&
  String(object.apiVersion).startsWith("karpenter.sh/") &&
  poolOf(object).provider === "aws";
const isClass = ({ kind }: DataMap): boolean => kind === nodeClassV1.kind;
const isBeta = ({ apiVersion }: DataMap): boolean => /^karpenter\.(?:sh|k8s\.aws)\/v1beta1$/.test(String(apiVersion));

const where =
  (isWanted: (object: DataMap) => boolean, test: Test): Finder =>
  ({ objects }) => ({
    places: objects.filter(isWanted).flatMap((object) => {
      const path = test(object);
      return path ? { object, path } : [];
    }),
  });

const has =
  (...path: string[]): Test =>
  (object) =>
    dataAt(object, path) !== undefined && path;
const lacks =
  (...path: string[]): Test =>
  (object) =>
    dataAt(object, path) === undefined &&
    !path.some((_, depth) => dataAt(object, path.slice(0, depth)) instanceof Unknown) &&
    path;
const ofFamily = (family: string, test: Test = () => ["spec", "amiFamily"]): Finder =>
  where((object) => isClass(object) && familyOf(object) === family, test);

/** The first key or text that has the pattern. */
export function mention(data: Data | undefined, pattern: RegExp): Path | undefined {
  if (typeof data === "string" || data instanceof Unknown)
    return pattern.test(typeof data === "string" ? data : data.text) ? [] : undefined;
  for (const [key, value] of isList(data) ? data.entries() : Object.entries(isMap(data) ? data : {})) {
    const below = pattern.test(String(key)) ? [] : mention(value, pattern);
    if (below) return [key, ...below];
  }
  return undefined;
}

function inPodSpec(...path: string[]): (test: (value: Data) => boolean) => Finder {
  const homes = [["spec"], ["spec", "template", "spec"], ["spec", "jobTemplate", "spec", "template", "spec"]];
  return (test) =>
    where(
      (object) => !isPool(object),
      (object) => homes.map((home) => [...home, ...path]).find((whole) => test(dataAt(object, whole) ?? null)),
    );
}

/** `test` gives the place if the controller is touched, and undefined if that cannot be told. */
function ofController(
  when: "before" | "after",
  test: (installation: Installation, object: DataMap) => Path | false | undefined,
): Finder {
  return (scene) => {
    const answers = scene.objects.flatMap((object) =>
      installationsOf(object, scene[when]).map((installation) => ({ object, path: test(installation, object) })),
    );
    return {
      places: answers.flatMap(({ object, path }) => (path ? { object, path } : [])),
      isOpen: answers.length === 0 || answers.some(({ path }) => path === undefined),
    };
  };
}

function gateIs(when: "before" | "after", name: string, wanted: boolean): Finder {
  return ofController(when, ({ controller, podPath }) => {
    const isOn = isGateOn(controller, name);
    return isOn === undefined
      ? undefined
      : isOn === wanted && (controller.gates.find((gate) => gate.name === name)?.path ?? podPath);
  });
}

/** Nobody has it who has not asked for it in the input. */
const ifShown =
  (find: Finder): Finder =>
  (scene) => ({ places: find(scene).places });

/** The places of the first, if the second holds or may. */
function given(find: Finder, condition: Finder): Finder {
  return (scene) => {
    const { places, isOpen } = condition(scene);
    const own = places.length > 0 || isOpen ? find(scene).places : [];
    return places.length > 0 ? { places: own } : { places: [], isOpen: own.length > 0 };
  };
}

const selectedReservations = where(isClass, has("spec", "capacityReservationSelectorTerms"));
const nodeRepair = gateIs("after", "NodeRepair", true);
const ACCELERATORS = /instance-(?:gpu|accelerator)|^(?:nvidia|amd)\.com\/gpu$|^aws\.amazon\.com\/neuron/;
const RESERVED_CAPACITY = GATES.find(({ name }) => name === "ReservedCapacity")?.key.split(".") ?? [];

const FINDERS: Readonly<Record<Touched, Finder>> = {
  betaObjects: where(isBeta, () => ["apiVersion"]),
  expiringPools: where(isPool, (pool) => {
    const path =
      pool.apiVersion === nodePoolV1beta1.apiVersion
        ? ["spec", "disruption", "expireAfter"]
        : ["spec", "template", "spec", "expireAfter"];
    return dataAt(pool, path) !== "Never" && path;
  }),
  poolsWithoutClassType: where(
    ({ apiVersion, kind }) => apiVersion === nodePoolV1.apiVersion && kind === nodePoolV1.kind,
    (pool) =>
      ["group", "kind"].map((field) => lacks("spec", "template", "spec", "nodeClassRef", field)(pool)).find(Boolean),
  ),
  poolsOnAcceleratorName: where(
    isPool,
    (pool) =>
      poolOf(pool).constraints.find(
        ({ key, values }) => key === label("accelerator-name") && values.includes("inferentia"),
      )?.path,
  ),
  budgetsWithoutReasons: given(
    where(isPool, (pool) => {
      const path = ["spec", "disruption", "budgets"];
      const budgets = dataAt(pool, path);
      // A pool that has none gets one of 10%.
      return (
        (budgets === undefined || mapsIn(budgets).some((budget) => entryOf(budget, "reasons") === undefined)) && path
      );
    }),
    nodeRepair,
  ),
  ubuntuClasses: ofFamily("Ubuntu", (own) => lacks("spec", "amiSelectorTerms")(own) && ["spec", "amiFamily"]),
  customClasses: ofFamily("Custom", (own) => !mention(own.spec, /karpenter\.sh\/unregistered/) && ["spec", "userData"]),
  al2023UserData: ofFamily(
    "AL2023",
    (own) => mention(entryOf(own.spec, "userData"), /kind: *NodeConfig/) && ["spec", "userData"],
  ),
  al2023DefaultImages: given(
    ofFamily("AL2023", lacks("spec", "amiSelectorTerms")),
    where(
      () => true,
      (object) => mention(object.spec, ACCELERATORS),
    ),
  ),
  defaultHopLimit: where(
    (object) => isClass(object) && isBeta(object),
    lacks("spec", "metadataOptions", "httpPutResponseHopLimit"),
  ),
  defaultPublicAddress: where(isClass, lacks("spec", "associatePublicIPAddress")),
  bottlerocketRaid0: ofFamily("Bottlerocket", has("spec", "instanceStorePolicy")),
  classesWithRole: where(isClass, has("spec", "role")),
  classesWithKubelet: where(isClass, has("spec", "kubelet")),
  softEviction: where(isClass, has("spec", "kubelet", "evictionSoft")),
  selectedReservations,
  unselectedReservations(scene) {
    // Who has set the gate keeps what they had.
    const isSet = scene.objects.some((object) => dataAt(object, [...VALUES_PATH, ...RESERVED_CAPACITY]) !== undefined);
    return isSet ? { places: [] } : where(isClass, lacks("spec", "capacityReservationSelectorTerms"))(scene);
  },
  placementGroups: where(isClass, has("spec", "placementGroupSelector")),
  podsOnOnDemand: given(
    inPodSpec("nodeSelector", CAPACITY_TYPE_LABEL)((value) => value === "on-demand"),
    selectedReservations,
  ),
  podsWithClaims: inPodSpec("resourceClaims")((claims) => isList(claims) && claims.length > 0),
  ownDeployment: ifShown(ofController("before", (installation) => !isOfChart(installation) && ["kind"])),
  // Argo CD, Flux, helmfile and Terraform give all the values each time. A file by itself is for the helm command.
  chartValues: ifShown(
    ofController(
      "before",
      (installation, { spec }) => isOfChart(installation) && entryOf(spec, "skipsCrds") === undefined && VALUES_PATH,
    ),
  ),
  driftOff: gateIs("before", "Drift", false),
  retiredSettings: ifShown(
    ofController("before", ({ controller }, object) => {
      const written = ["ASSUME_ROLE_ARN", "LOGGING_CONFIG", "LEADER_ELECT"].map((name) =>
        controller.variables.get(name),
      );
      const logging = [...VALUES_PATH, "logConfig", "enabled"];
      return written.find((each) => each && !each.isDefault)?.path ?? (dataAt(object, logging) === true && logging);
    }),
  ),
  defaultMetricsPort: ofController("before", (installation) => {
    const written = installation.controller.variables.get("METRICS_PORT");
    return (!written || written.isDefault === true) && (written?.path ?? installation.podPath);
  }),
  defaultZoneSpread: ofController("before", (installation, object) => {
    const path = [...VALUES_PATH, "topologySpreadConstraints"];
    return (
      isOfChart(installation) &&
      entryOf(installation.deployment.spec, "replicas") !== 1 &&
      dataAt(object, path) === undefined &&
      path
    );
  }),
  zonalShift: ifShown(
    ofController(
      "after",
      ({ controller }) =>
        valueOf(controller, "ENABLE_ZONAL_SHIFT") === "true" && controller.variables.get("ENABLE_ZONAL_SHIFT")?.path,
    ),
  ),
  nodeRepair,
  rebootForRepair: ifShown(gateIs("after", "RebootForRepair", true)),
};

export function touchOf(touches: Touched | RegExp, scene: Scene): Touch {
  // A CRD's descriptions name all sorts of things.
  const isOwn = ({ kind }: DataMap): boolean => kind !== "CustomResourceDefinition";
  return (typeof touches === "string" ? FINDERS[touches] : where(isOwn, (object) => mention(object, touches)))(scene);
}
