// Reads what a workload's pods ask of a node. What is not yet filled in asks for nothing.
import { entryOf, isList, isMap, Unknown, type Data, type DataMap, type Path } from "../../../../codegen/ir/data.ts";
import { has, type Release } from "../../../../karpenter/releases/versions.ts";
import { NOTHING, readAmount, type Amounts } from "../../../../karpenter/scheduling/amounts.ts";
import { AWS_LABEL_DOMAIN } from "../../../../karpenter/scheduling/labels.ts";
import {
  podRequests,
  tolerationsFromAdmission,
  type HostPort,
  type Pod,
} from "../../../../karpenter/scheduling/pod.ts";
import { TOLERATES_ALL, type Toleration } from "../../../../karpenter/scheduling/taints.ts";
import { workload } from "../../../resources/index.ts";
import { readAmounts, readExpressions, readLabels, readTaint } from "../../instance-types/inputs.ts";
import { entriesOf, holdsUnknown, mapsIn, numberAt, reader, textAt, valueAt } from "../../objects/reading.ts";
import { hasSoftTopology, topologyOf } from "./topology.ts";
import { namespaceOf, tiesOfVolumes, type Find } from "./volumes.ts";

const podSpecOf = reader(workload, ({ podSpec }) => podSpec);
export const podLabelsOf = reader(workload, ({ podMetadata }) => podMetadata.labels);

const TERMS = ["affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution", "nodeSelectorTerms"];
const PREFERENCES = ["affinity", "nodeAffinity", "preferredDuringSchedulingIgnoredDuringExecution"];
const CONTAINERS = ["containers", "initContainers"];
const DECIDING = ["nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "resources", "overhead"];

const itemsOf = (list: Data | undefined): readonly Data[] =>
  isList(list) ? list : list instanceof Unknown ? [list] : [];

/** Kubernetes takes a limit for a request that is left out. */
function quantitiesOf(container: Data): DataMap {
  const [requests, limits] = ["requests", "limits"].map((field) => valueAt(container, "resources", field));
  return requests instanceof Unknown ? {} : Object.fromEntries([...entriesOf(limits), ...entriesOf(requests)]);
}

function requestsOf(spec: Data | undefined, overhead: Data | undefined, release: Release): Amounts {
  const ofPod = (field: string): Amounts =>
    has(release, "podLevelResources") ? readAmounts(valueAt(spec, "resources", field)) : NOTHING;
  return podRequests({
    containers: mapsIn(entryOf(spec, "containers")).map((each) => readAmounts(quantitiesOf(each))),
    initContainers: mapsIn(entryOf(spec, "initContainers")).map((each) => [
      readAmounts(quantitiesOf(each)),
      each.restartPolicy === "Always",
    ]),
    ofPod: { requests: ofPod("requests"), limits: holdsUnknown(spec) ? NOTHING : ofPod("limits") },
    overhead: readAmounts(overhead),
  });
}

/** Within the pod's spec: the largest request for the resource. */
export function requestPath(object: DataMap, resource: string): Path {
  const spec = podSpecOf(object);
  const owners = CONTAINERS.flatMap((list) =>
    itemsOf(entryOf(spec, list)).map((owner, index) => ({ owner, at: [list, index] })),
  );
  const written = [{ owner: spec, at: [] }, ...owners].flatMap(({ owner, at }) =>
    ["requests", "limits"]
      .map((field) => ({
        path: [...at, "resources", field, resource],
        amount: readAmount(resource, valueAt(owner, "resources", field, resource)) ?? -1,
      }))
      .filter(({ amount }) => amount >= 0)
      .slice(0, 1),
  );
  return written.toSorted((left, right) => right.amount - left.amount)[0]?.path ?? [];
}

function hostPortsOf(spec: Data | undefined): HostPort[] {
  // On the host's network, every port of a container is a host port.
  const field = entryOf(spec, "hostNetwork") === true ? "containerPort" : "hostPort";
  return itemsOf(entryOf(spec, "containers")).flatMap((container, index) =>
    itemsOf(entryOf(container, "ports")).flatMap((written, position) => {
      const port = numberAt(written, field);
      const address = (textAt(written, "hostIP") ?? "").replace(/^(?:0\.0\.0\.0|::)$/, "");
      const path = ["containers", index, "ports", position, field];
      return port && !holdsUnknown(written)
        ? { port, protocol: textAt(written, "protocol") ?? "TCP", address, path }
        : [];
    }),
  );
}

export function readTolerations(list: Data | undefined): Toleration[] {
  return itemsOf(list).map((each) =>
    holdsUnknown(each) ? TOLERATES_ALL : { ...readTaint(each), operator: textAt(each, "operator") ?? "" },
  );
}

export function podOf(object: DataMap, find: Find, release: Release): Pod {
  const spec = podSpecOf(object);
  let isAllRead = isMap(spec);
  const known = <Item>(items: (Item | undefined)[]): Item[] => {
    isAllRead &&= !items.includes(undefined);
    return items.filter((item) => item !== undefined);
  };
  const termAt = (term: Data | undefined, path: Path): Pod["selector"] =>
    known(readExpressions(entryOf(term, "matchExpressions"), AWS_LABEL_DOMAIN, [...path, "matchExpressions"]));

  const runtimeName = entryOf(spec, "runtimeClassName") || undefined;
  const runtime = typeof runtimeName === "string" ? find("RuntimeClass", runtimeName) : undefined;
  const lacksRuntime = runtimeName !== undefined && !runtime;
  const ofRuntime = readLabels(valueAt(runtime, "scheduling", "nodeSelector"), AWS_LABEL_DOMAIN, []);
  const selector = known([
    ...readLabels(entryOf(spec, "nodeSelector"), AWS_LABEL_DOMAIN, ["nodeSelector"]),
    ...ofRuntime.map((each) => each && { ...each, path: ["runtimeClassName"] }),
  ]);
  const written = itemsOf(valueAt(spec, ...TERMS));
  const terms = written.map((term, index) => termAt(term, [...TERMS, index]));
  const withFields = written.findIndex((term) => entryOf(term, "matchFields"));
  const preferences = itemsOf(valueAt(spec, ...PREFERENCES))
    .map((each, index) => ({
      weight: numberAt(each, "weight") ?? 0,
      term: termAt(entryOf(each, "preference"), [...PREFERENCES, index, "preference"]),
    }))
    .sort((left, right) => right.weight - left.weight);

  const containers = CONTAINERS.flatMap((list) => itemsOf(entryOf(spec, list)));
  const partsOf = (container: Data): (Data | undefined)[] => [
    container,
    entryOf(container, "resources"),
    valueAt(container, "resources", "limits"),
  ];
  const mayHideDevices = containers.flatMap(partsOf).some((part) => part instanceof Unknown);
  const sizes = containers.flatMap((each) => ["resources", "ports"].map((field) => entryOf(each, field)));
  const isFilledIn =
    isAllRead &&
    !mayHideDevices &&
    ![...DECIDING.map((field) => entryOf(spec, field)), ...sizes, runtime].some(holdsUnknown);
  const claims = itemsOf(entryOf(spec, "resourceClaims"));
  const volumes = tiesOfVolumes(object, spec, find);
  return {
    selector,
    terms: terms.length > 0 ? terms : [[]],
    fieldsPath: withFields < 0 ? undefined : [...TERMS, withFields, "matchFields"],
    preferences: preferences.map(({ term }) => term),
    hasSoftTopology: hasSoftTopology(spec),
    tolerations: [entryOf(spec, "tolerations"), valueAt(runtime, "scheduling", "tolerations")].flatMap(readTolerations),
    addedTolerations:
      lacksRuntime || mayHideDevices || !isMap(spec)
        ? [TOLERATES_ALL]
        : tolerationsFromAdmission(containers.flatMap((each) => Object.keys(quantitiesOf(each)))),
    requests: requestsOf(spec, entryOf(spec, "overhead") ?? valueAt(runtime, "overhead", "podFixed"), release),
    hostPorts: hostPortsOf(spec),
    topology: topologyOf(spec, { labels: podLabelsOf(object), namespace: namespaceOf(object) }),
    volumes: volumes.map((each) => each.terms).filter((each) => each.length > 0),
    missing: [
      ...(isFilledIn ? [] : ["a value in the pod template"]),
      ...(lacksRuntime ? ["their RuntimeClass"] : []),
      ...(claims.length > 0 ? ["the devices of their resource claims"] : []),
      ...volumes.flatMap(({ missing }) => missing ?? []),
    ],
  };
}
