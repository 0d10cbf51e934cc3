// nodeadm's NodeConfig, as far as patterns can follow YAML. One that a script writes to a file is never matched.
import {
  all,
  any,
  either,
  HERE,
  not,
  seq,
  zeroOrMore,
  type Condition,
  type Fragment,
  type PatternLike,
  type Text,
} from "../../../codegen/dsl/index.ts";
import { NODE_CONFIG_API_VERSION, NODE_CONFIG_TYPE } from "../../../karpenter/user-data/node-config.ts";
import { PLACEHOLDER_START } from "../patterns/placeholders.ts";
import { hasNodeConfigPart, isMime, partOfType, textWithParts } from "./mime.ts";

const EMPTY_LINES = /([ \t\r]*(#[^\n]*)?\n)*/;
const LAST_EMPTY_LINE = /[ \t\r]*(#[^\n]*)?$/;

/** Lines that a YAML map can be made of, which the commands of a script are not. */
const YAML_LINES = /((---\r?|["']?[A-Za-z][\w-]*["']?:[^\n]*|([ \t#]|- )[^\n]*|\r)?\n)*/;

/** Text up to the next key of the top level, without ending in a comment. */
const NESTED_TEXT = zeroOrMore(/[^\n#]|(#[^\n]*)?\n((#[^\n]*|\r)?\n)*[ \t]/);

const SPEC = seq(either(/^/, partOfType(NODE_CONFIG_TYPE)), YAML_LINES, /["']?spec["']?:/);

function key(name: PatternLike): Fragment {
  return seq(/\b/, name, /["']?:[ \t]*/);
}

/** The pattern is at some depth of the `spec` of a NodeConfig. */
export function specHolds(userData: Text, ...parts: PatternLike[]): Condition {
  return textWithParts(userData).matches(seq(SPEC, NESTED_TEXT, HERE, ...parts));
}

export function specHasKey(userData: Text, name: PatternLike): Condition {
  return specHolds(userData, key(name));
}

/** All of the user data is a NodeConfig. */
export function isBareNodeConfig(userData: Text): Condition {
  const header = either(seq(key("apiVersion"), /["']?node\.eks\.aws\//), seq(key("kind"), /["']?NodeConfig\b/));
  const asJson = seq(/\s*\{\s*"/, /([^\n]{0,200}")?/);
  return all(not(isMime(userData)), userData.matches(seq(/^/, either(seq(YAML_LINES, /["']?/), asJson), header))).named(
    "is_bare_node_config",
  );
}

export function holdsNodeConfig(userData: Text): Condition {
  return any(isBareNodeConfig(userData), all(isMime(userData), hasNodeConfigPart(userData)));
}

/** It is worth a parser, which knows the declared boundary and so finds the parts that patterns cannot be sure of. */
export function mayHoldNodeConfig(userData: Text): Condition {
  return any(isBareNodeConfig(userData), all(isMime(userData), userData.contains(NODE_CONFIG_TYPE))).named(
    "may_hold_node_config",
  );
}

function hasHeader(userData: Text): Condition {
  const sets = (name: string, value: string): Condition =>
    userData.matches(seq(key(name), /["']?/, either(seq(value, /\b/), PLACEHOLDER_START)));
  return all(sets("apiVersion", NODE_CONFIG_API_VERSION), sets("kind", "NodeConfig"));
}

/** Text that is certainly a YAML map, or empty to YAML. A command such as `echo "a: b"` is a key and a value. */
function isYamlMap(userData: Text): Condition {
  const plain = /([^\n:#]|:[^\s:#])*/;
  const command = seq(/[A-Za-z/]/, plain, /: +[\w$/(.]/, plain);
  const commands = seq(zeroOrMore(command, "\n", EMPTY_LINES), either(command, LAST_EMPTY_LINE));
  const map = seq(/(---\r?\n)?[a-z]\w*:([ \t][^\n]*|\r)?\n/, YAML_LINES, /(([ \t#]|- |\w+:)[^\n]*)?/);
  return all(userData.matches(/[\s\S]/), userData.matches(seq(/^/, EMPTY_LINES, either(commands, map), /$/)));
}

/** Karpenter hands nodeadm something as a NodeConfig that does not say it is one. */
export function passesForNodeConfig(userData: Text): Condition {
  const part = seq(partOfType(NODE_CONFIG_TYPE), HERE, YAML_LINES, either(/--[^-]/, /[a-z]+ /));
  return all(
    any(all(not(isMime(userData)), isYamlMap(userData)), all(isMime(userData), textWithParts(userData).matches(part))),
    not(hasHeader(userData)),
  ).named("passes_for_node_config");
}

export function registersTaint(userData: Text, taintKey: PatternLike): Condition {
  // Not `specHasKey`: its blanks and the nested text could share a run of blanks in any proportion.
  const list = /\bregisterWithTaints["']?:/;
  return all(
    userData.contains("registerWithTaints"),
    specHolds(userData, list, NESTED_TEXT, key("key"), /["']?/, taintKey),
  );
}
