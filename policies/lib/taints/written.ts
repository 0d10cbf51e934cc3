// Reads the taints that user data registers, one by one, so that they can be compared with a pool's.
import { all, any, choose, either, not, seq, zeroOrMore } from "../../../codegen/dsl/index.ts";
import type { Condition, List, Term, Text } from "../../../codegen/dsl/index.ts";
import type { NodeClass } from "../../resources/index.ts";
import { uncommented } from "../patterns/lines.ts";
import { taintListArrives, taintsFlagArrives } from "./registered.ts";

/** Each part is as it was written, so it may hold a variable or a placeholder. */
export interface WrittenTaint {
  readonly key: Text;
  readonly value: Text;
  readonly effect: Text;
}

/** As `key=value:Effect`, in the list of a flag. */
const FLAG = /--(register-with-taints|node-taint|taints)[= ]["'\\]*/;
const FLAG_LIST = seq(FLAG, /[^\s"'\\]+/);

/** As an entry of Bottlerocket's table. */
const TOML_TABLE = /\[settings\.kubernetes\.node-taints\][^\n]*(\n[ \t]*([^[ \t\n][^\n]*)?)*/;
const TOML_ENTRY = /\n[ \t]*"?[\w./-]+"?[ \t]*=[ \t[]*"[\w.-]*:\w+/;

/** As an item of a `registerWithTaints` list in block style. */
const YAML_FIELD = /(key|value|effect):[^\n]*/;
const YAML_ITEM = seq(/\n *- +/, YAML_FIELD, zeroOrMore(/\n +/, YAML_FIELD));
const YAML_LIST = seq(/\n *registerWithTaints:[ \r]*/, YAML_ITEM, zeroOrMore(YAML_ITEM));

const isFlag = (list: Text): Condition => list.startsWith("--");
const isToml = (list: Text): Condition => list.startsWith("[");

function byFormat<Read extends Term>(list: Text, flag: Read, toml: Read, yaml: Read): Read {
  return choose(isFlag(list), flag, choose(isToml(list), toml, yaml));
}

function entriesOf(list: Text): List<Text> {
  const ofFlag = list.capture(FLAG, /[^\n]/).findAll(/[^,]+/);
  return byFormat(list, ofFlag, list.findAll(TOML_ENTRY), list.findAll(YAML_ITEM)).named("written_taints");
}

function read(list: Text, entry: Text): WrittenTaint {
  const part = (name: keyof WrittenTaint, ofFlag: Text, ofToml: Text): Text => {
    const ofYaml = entry.capture(seq(/[\s\S]*?\s/, name, /: *["']?/), /[\w./${}<-]/).orElse("");
    return byFormat(list, ofFlag, ofToml, ofYaml).named(`written_taint_${name}`);
  };
  const afterColon = entry.capture(/[^:]*:/, /\w/);
  return {
    key: part("key", entry.capture("", /[^=:]/), entry.capture(/\s*"?/, /[\w./-]/)),
    value: part("value", entry.capture(/[^=:]*=?/, /[^:]/), entry.capture(/[^=]*=[^"]*"/, /[\w.-]/)),
    effect: part("effect", afterColon, afterColon),
  };
}

function takesEffect(nodeClass: NodeClass, list: Text): Condition {
  const isUncommented = nodeClass.userData.matchesWith(list, (text) => uncommented(text));
  return any(
    all(isFlag(list), taintsFlagArrives(nodeClass), isUncommented),
    all(not(isFlag(list)), taintListArrives(nodeClass)),
  ).named("taint_list_takes_effect");
}

export function someWrittenTaint(nodeClass: NodeClass, test: (taint: WrittenTaint) => Condition): Condition {
  return nodeClass.userData.findAll(either(FLAG_LIST, TOML_TABLE, YAML_LIST)).some((list) =>
    all(
      takesEffect(nodeClass, list),
      entriesOf(list).some((entry) => test(read(list, entry))),
    ),
  );
}
