// Reads the controller's settings from its Deployment.
import { entryOf, isList, isMap, Unknown, type Data, type DataMap, type Path } from "../../../codegen/ir/data.ts";
import { gatesInList, type Controller, type Written } from "../../../karpenter/controller/controller.ts";
import { GATE_LISTS, type GateList } from "../../../karpenter/releases/settings.ts";
import type { Release } from "../../../karpenter/releases/versions.ts";
import { textAt, valueAt } from "../objects/reading.ts";

export interface Installation {
  readonly controller: Controller;
  /** The Deployment, as it is written or as the chart makes it. */
  readonly deployment: DataMap;
  /** Where the fields of the pod's spec are written, and the number of replicas. */
  readonly podPath: Path;
  readonly replicasPath: Path;
  /** More values may change any field. */
  readonly isOpen: boolean;
}

/** A mirror keeps the end of the name. */
export const CONTROLLER_IMAGE = /(?:^|\/)karpenter\/controller(?:[:@]|$)/;
/** Azure's provider ends its image's name in the same way, and has other settings. */
export const AZURE_REGISTRY = "mcr.microsoft.com";

const POD_PATH = ["spec", "template", "spec"];

function itemsOf(list: Data | undefined): readonly Data[] {
  return isList(list) ? list : list === undefined ? [] : [list];
}

export function writtenAs(value: Data | undefined, path: Path, label: string): Written {
  if (value instanceof Unknown) return { placeholder: value.text, path, label };
  // The kubelet fills in `$(NAME)`.
  const isKnown = !isMap(value) && !isList(value) && !String(value).includes("$(");
  return { text: isKnown ? String(value ?? "") : undefined, path, label };
}

const isNotKnown = (entry: Data): boolean => [entry, entryOf(entry, "name")].some((part) => part instanceof Unknown);

/** The controller with the entries of an `env` list added. */
export function withEnvironment(base: Controller, env: Data | undefined, path: Path): Controller {
  const [variables, lastNotKnown] = [new Map(base.variables), itemsOf(env).findLastIndex(isNotKnown)];
  for (const [index, entry] of itemsOf(env).entries()) {
    const name = textAt(entry, "name");
    const value = entryOf(entry, "value") || (entryOf(entry, "valueFrom") ?? entryOf(entry, "value"));
    if (name !== undefined) variables.set(name, writtenAs(value, [...path, index, "value"], name));
    // An entry that is not known may be any variable, so nothing before it is sure.
    if (index === lastNotKnown)
      for (const [other, { path: at, label }] of variables) variables.set(other, { path: at, label });
  }
  const gates = (Object.keys(GATE_LISTS) as GateList[]).flatMap((list) => {
    const written = variables.get(list);
    const isReplaced = written && written !== base.variables.get(list);
    return isReplaced ? gatesInList(list, written) : base.gates.filter((gate) => gate.list === list);
  });
  const mayHaveMore = base.mayHaveMore || lastNotKnown >= 0;
  return { ...base, variables, gates, mayHaveMore };
}

function controllerIn(container: Data, path: Path, release: Release, isOpen: boolean): Controller {
  const ports = itemsOf(entryOf(container, "ports")).flatMap((port, index) => {
    const [name = "", number] = [textAt(port, "name"), entryOf(port, "containerPort")];
    return number === undefined
      ? []
      : [[name, writtenAs(number, [...path, "ports", index, "containerPort"], name)] as const];
  });
  const words = ["command", "args"].flatMap((field) => itemsOf(entryOf(container, field)));
  // A flag wins over its variable. Few use them, so what they set is left unknown.
  const flags = words.flatMap((word): Data[] => {
    const name = typeof word === "string" ? /^--?([a-z][a-z-]*)/.exec(word)?.[1] : undefined;
    return typeof word === "object"
      ? [word]
      : name
        ? [{ name: name.toUpperCase().replaceAll("-", "_"), valueFrom: {} }]
        : [];
  });
  const mayHaveMore = isOpen || itemsOf(entryOf(container, "envFrom")).length > 0;
  const bare = { release, variables: new Map(), gates: [], ports: new Map(ports), mayHaveMore };
  return withEnvironment(withEnvironment(bare, entryOf(container, "env"), [...path, "env"]), flags, [...path, "args"]);
}

function isController(container: Data): boolean {
  const image = entryOf(container, "image");
  const name = image instanceof Unknown ? image.text : image;
  return typeof name === "string" && CONTROLLER_IMAGE.test(name) && !name.includes(AZURE_REGISTRY);
}

export function runsController(deployment: DataMap): boolean {
  return itemsOf(valueAt(deployment, ...POD_PATH, "containers")).some(isController);
}

/** One for each container that runs the controller. */
export function installationsInDeployment(deployment: DataMap, release: Release, isOpen: boolean): Installation[] {
  return itemsOf(valueAt(deployment, ...POD_PATH, "containers")).flatMap((container, index) => {
    if (!isController(container)) return [];
    const controller = controllerIn(container, [...POD_PATH, "containers", index], release, isOpen);
    return { controller, deployment, podPath: POD_PATH, replicasPath: ["spec", "replicas"], isOpen };
  });
}
