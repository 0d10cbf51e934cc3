// The faults of Bottlerocket user data that patterns can decide.
import { all, any, divergingFrom, either, HERE, not, seq } from "../../codegen/dsl/index.ts";
import type { Condition, Fragment, PatternLike, Target, Text } from "../../codegen/dsl/index.ts";
import type { NodeClass } from "../resources/index.ts";
import { familyIs } from "./ami-family.ts";
import { droppedKubernetesSettings, keptKubernetesSettings } from "./bottlerocket-settings.ts";
import { isCustomWithFittingUserData } from "./format-fit.ts";
import { STRING_MAP, type Shape } from "./parsed/shapes.ts";
import {
  BARE_KEY,
  EQUALS,
  header,
  inTable,
  KEY,
  LINES,
  named,
  NUMBER_OR_BOOLEAN,
  setting,
  statement,
  STRING,
} from "./toml.ts";
import { isBase64, isBottlerocketToml, isPlainlyNotToml, PLACEHOLDER_STARTS } from "./user-data-formats.ts";

export const KUBERNETES = ["settings", "kubernetes"];
const TAINTS = [...KUBERNETES, "node-taints"];

/** In a map of strings: another type, or a key whose dots are not quoted and so make a map. */
const NOT_A_STRING_ENTRY = either(
  seq(KEY, EQUALS, either(NUMBER_OR_BOOLEAN, "[")),
  seq(BARE_KEY, /(\.[\w-]+)+/, EQUALS),
);

function wrongScalar(target: Target): Fragment {
  const entry = (shape: Shape, value: PatternLike): Fragment => seq(named(...namesOf(shape, target)), EQUALS, value);
  return either(entry("string", either(NUMBER_OR_BOOLEAN, "[")), entry("integer", STRING), entry("boolean", STRING));
}

function namesOf(shape: Shape, target: Target): string[] {
  return Object.entries(keptKubernetesSettings(target)).flatMap(([name, own]) => (own === shape ? [name] : []));
}

export function karpenterCannotDecode(userData: Text, target: Target): Condition {
  const kubernetes = header(...KUBERNETES);
  return any(
    isPlainlyNotToml(userData),
    userData.matches(statement(kubernetes, /(#[^\n]*)?\n/, LINES, HERE, kubernetes)),
    userData.matches(statement(HERE, /[\w.-]+\/[\w./-]*/, EQUALS)),
    userData.matches(setting(TAINTS, KEY, EQUALS, STRING)),
    userData.matches(inTable(KUBERNETES, wrongScalar(target))),
    userData.matches(inTable([...KUBERNETES, either(...namesOf(STRING_MAP, target))], NOT_A_STRING_ENTRY)),
  ).named("karpenter_cannot_decode_toml");
}

/** Managed Bottlerocket whose user data has none of the faults that patterns find first. */
export function isPlausibleManagedToml(nodeClass: NodeClass, target: Target): Condition {
  const { userData } = nodeClass;
  return all(
    familyIs(nodeClass, "Bottlerocket"),
    not(isBase64(userData)),
    not(karpenterCannotDecode(userData, target)),
  );
}

export function isCustomToml(nodeClass: NodeClass): Condition {
  return all(isCustomWithFittingUserData(nodeClass), isBottlerocketToml(nodeClass.userData));
}

export function hasDroppedSetting(userData: Text, target: Target): Condition {
  // Every real name has a dash in it.
  const dropped = named(/[A-Za-z]\w*/, ...droppedKubernetesSettings(target));
  const otherTable = seq(/\[\[? *["']?/, divergingFrom(["settings", "Settings"], ` "'[\n${PLACEHOLDER_STARTS}`));
  return any(
    userData.matches(inTable(KUBERNETES, dropped, EQUALS)),
    userData.matches(statement(HERE, otherTable)),
  ).named("has_dropped_setting");
}

export function hasWrongTypeForBottlerocket(userData: Text): Condition {
  const containers = ["settings", either("host-containers", "bootstrap-containers"), BARE_KEY];
  return any(
    userData.matches(setting(["settings", "kernel", "sysctl"], NOT_A_STRING_ENTRY)),
    userData.matches(inTable(containers, named("enabled", "superpowered", "essential"), EQUALS, STRING)),
  ).named("has_wrong_type_for_bottlerocket");
}

export function setsTaint(userData: Text, key: PatternLike): Condition {
  return userData.matches(setting(TAINTS, /["']?/, key, /[^\n=]*=/));
}
