// Puts the user data of an object through the model in karpenter/user-data/.
import { all, any, deferred, native } from "../../../codegen/dsl/index.ts";
import type {
  Cluster,
  Condition,
  ConditionLike,
  Detail,
  NativeContext,
  Term,
  Text,
} from "../../../codegen/dsl/index.ts";
import { entryOf, isMap, Unknown, type Data, type DataMap } from "../../../codegen/ir/data.ts";
import { maskPlaceholders } from "../../../codegen/ir/placeholders.ts";
import { BATCH, rememberRecent } from "../../../codegen/ir/recent.ts";
import { memoized } from "../../../codegen/ir/traverse.ts";
import { launchOf, type ClassSettings } from "../../../karpenter/user-data/launch/launch.ts";
import { unknown } from "../../../karpenter/user-data/masked.ts";
import { boot, isUnreadable, type Boot } from "../../../karpenter/user-data/node/boot.ts";
import { showsKubelet } from "../../../karpenter/user-data/node/faults.ts";
import { isRecord } from "../../../karpenter/user-data/shapes.ts";
import { standaloneUserData, type NodeClass } from "../../resources/index.ts";
import { familyOf } from "../node-class/family-of.ts";
import { mapsIn } from "../objects/reading.ts";

/** The model sees an unknown value as a masked one. */
export function plain(data: Data = null): unknown {
  if (typeof data !== "object" || data === null) return data;
  const masked = (_: string, value: unknown): unknown => (value instanceof Unknown ? unknown(value.text) : value);
  return JSON.parse(JSON.stringify(data, masked));
}

export function classSettingsOf(object: DataMap): ClassSettings {
  const field = (name: string): Data | undefined => entryOf(object.spec, name);
  const [userData, kubelet] = [field("userData"), plain(field("kubelet"))];
  const versions = mapsIn(field("amiSelectorTerms")).flatMap(
    ({ alias, name }) => /(?<=@).*|(?<=^|-)v[^-]*\.[^-]*/.exec(String(plain(alias ?? name)))?.[0] ?? [],
  );
  return {
    family: object.kind === standaloneUserData.kind ? undefined : familyOf(object),
    userData: typeof userData === "string" ? userData : "",
    kubelet: isRecord(kubelet) ? kubelet : {},
    usesRaid0: field("instanceStorePolicy") === "RAID0",
    imageVersion: versions[0],
  };
}

/** What holds for the node class whatever the pool. */
function bootAlone(nodeClass: ClassSettings, cluster: Cluster): Boot {
  return boot(launchOf(nodeClass, { labels: {}, taints: [] }, cluster), maskPlaceholders);
}

const bootsIn = memoized((cluster: Cluster) =>
  rememberRecent((object: DataMap) => bootAlone(classSettingsOf(object), cluster), BATCH),
);

/** Every rule asks for the same. A boot is many times the size of its object, so only the last few are kept. */
export function bootOf(object: DataMap, cluster: Cluster): Boot {
  return bootsIn(cluster)(object);
}

/** A detail's offset is in the user data, and its path starts at `spec`. */
export type Find = (node: Boot, beside: readonly unknown[], context: NativeContext) => readonly Detail[] | boolean;

export const NEEDS_MODEL = "the model of a node's boot";

function detailsOf(found: ReturnType<Find>): readonly Detail[] {
  return typeof found === "boolean" ? (found ? [{}] : []) : found;
}

/** Holds where the model finds something. It is unknown if the user data is, or one of the values beside it. */
export function onNode(
  { spec, userData, resource }: NodeClass,
  cluster: Cluster,
  find: Find,
  ...beside: Term[]
): Condition {
  const args = [spec, userData, resource.as(standaloneUserData), ...beside];
  return native(NEEDS_MODEL, args, ([, text, object, ...others], context) => {
    // User data over EC2's limit is absent here, and is not read.
    if (!isMap(object) || (text === undefined && entryOf(object.spec, "userData") !== undefined)) return [];
    const details = detailsOf(find(bootOf(object, cluster), others.map(plain), context));
    return details.map((detail) => (detail.path || text === undefined ? detail : { ...detail, path: ["userData"] }));
  });
}

interface TwoReadings {
  readonly portable: () => ConditionLike;
  readonly model: Find;
  /** It argues from all that the kubelet gets, which the model does not show for another distribution. */
  readonly needsKubelet?: boolean;
  readonly beside?: readonly Term[];
}

/** The part of a condition that reads user data, whether that of a node class or a script that stands alone. */
export type Read = (source: NodeClass | Text, reading: TwoReadings) => ConditionLike;

// Each rule asks one of these before its own question.
const isBroken = memoized(isUnreadable);
const hidesKubelet = memoized((node: Boot) => !showsKubelet(node));

function readExactly(cluster: Cluster): Read {
  return (source, { portable, model, needsKubelet, beside = [] }) => {
    const ask = (find: Find): Condition =>
      "spec" in source
        ? onNode(source, cluster, find, ...beside)
        : native(NEEDS_MODEL, [source, ...beside], ([text, ...others], context) =>
            typeof text === "string"
              ? detailsOf(find(bootAlone({ userData: text, kubelet: {} }, cluster), others.map(plain), context))
              : [],
          );
    const isInTheDark = needsKubelet ? hidesKubelet : isBroken;
    const found: Find = (node, ...rest) => !(needsKubelet && isInTheDark(node)) && model(node, ...rest);
    const hasNoAnswer: Find = (node, ...rest) => isInTheDark(node) && detailsOf(found(node, ...rest)).length === 0;
    return any(ask(found), all(ask(hasNoAnswer), deferred(portable)));
  };
}

type Test<Shape> = (shape: Shape, cluster: Cluster) => ConditionLike;

/**
 * Both forms of a case. The engines run the patterns, and the checker asks the model. Only where that has no answer,
 * because the user data is broken or is another distribution's, does the patterns' verdict stand in the checker too.
 */
export function modelled<Shape = NodeClass>(
  test: (shape: Shape, read: Read, cluster: Cluster) => ConditionLike,
): { when: Test<Shape>; exactly: Test<Shape> } {
  return {
    when: (shape, cluster) => test(shape, (_, { portable }) => portable(), cluster),
    exactly: (shape, cluster) => test(shape, readExactly(cluster), cluster),
  };
}

/** Both forms of a case that is the part of its fault which patterns can find. A later case reports the rest. */
export function confirmed(when: Test<NodeClass>, find: Find): { when: Test<NodeClass>; exactly: Test<NodeClass> } {
  return {
    when,
    exactly(nodeClass, cluster) {
      const isFound = readExactly(cluster)(nodeClass, { portable: () => true, model: find });
      // The model goes first, which spares sound user data the patterns, and last, where it places the finding.
      return all(
        isFound,
        deferred(() => when(nodeClass, cluster)),
        isFound,
      );
    },
  };
}
