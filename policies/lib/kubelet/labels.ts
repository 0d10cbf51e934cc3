// The labels that a kubelet refuses to give its own node. Only literal text is judged.
import { all, any, either, HERE, seq, type Condition, type Fragment, type Text } from "../../../codegen/dsl/index.ts";
import { LINE_START, uncommented } from "../patterns/lines.ts";
import { otherWord } from "../patterns/other-word.ts";
import { bottlerocketEntry, IN_YAML_LIST, ITEM_END, itemOf, kubeletGets } from "./arguments.ts";

const nameOtherThan = (...names: string[]): Fragment => otherWord(names, /[a-z\d]/, /[\w.-]/);

/** `node.` and `kubelet.` are open to the kubelet; `beta.` and `topology.` are judged name by name. */
const CLOSED_DOMAIN = seq(
  /([\w-]+\.)*/,
  either(
    "k8s.io/",
    seq(otherWord(["node", "kubelet", "beta", "topology"], /[a-z\d]/, /[\w-]/), /[\w-]*\.kubernetes\.io\//),
  ),
);

const UNLISTED_NAME = seq("kubernetes.io/", nameOtherThan("arch", "os", "hostname"));

const UNLISTED_SUBDOMAIN_NAME = either(
  seq("beta.kubernetes.io/", nameOtherThan("arch", "os", "instance-type")),
  seq(/(topology|failure-domain\.beta)\.kubernetes\.io\//, nameOtherThan("zone", "region")),
);

const RESERVED_KEY = either(CLOSED_DOMAIN, UNLISTED_NAME, UNLISTED_SUBDOMAIN_NAME);
const WRONG_VALUE = /[.-]|[\w.-]*([/:=+]|\w@[a-z])|[\w.-]{64}/;

function flagHasRejectedLabel(userData: Text): Condition {
  const label = seq(itemOf("--node-labels"), HERE);
  const malformed = either(seq(/[\w./-]+=/, WRONG_VALUE), seq(/[a-z][\w./-]*=[\w.-]*[.-]/, ITEM_END));
  return kubeletGets(userData, label, either(RESERVED_KEY, malformed));
}

function bottlerocketHasRejectedLabel(userData: Text): Condition {
  const wrongValue = seq(/("[^"\n]*"|'[^'\n]*'|[\w-]+) *= *["']/, either(WRONG_VALUE, /[\w.-]*([ ,]|[.-]["'])/));
  return userData.matches(seq(bottlerocketEntry("node-labels"), HERE, either(seq(/["']/, RESERVED_KEY), wrongValue)));
}

/** k3s and RKE2 hand their `node-label` to the kubelet. */
export function distributionHasReservedLabel(userData: Text): Condition {
  const inConfig = seq(LINE_START, /[ \t]*node-label:/, either(IN_YAML_LIST, / +["']?/));
  const onCommandLine = uncommented(/--node-label[= ]["'\\]*/);
  return all(
    userData.contains("node-label"),
    userData.matches(/k3s|rke2/),
    userData.matches(seq(either(inConfig, onCommandLine), HERE, RESERVED_KEY)),
  );
}

export function hasRejectedLabel(userData: Text): Condition {
  return all(
    userData.contains("node-label"),
    any(flagHasRejectedLabel(userData), bottlerocketHasRejectedLabel(userData)),
  );
}
