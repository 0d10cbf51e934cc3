// Scripts made of harmless fragments. They run builtins, `env`, `bash`, and a stand-in wherever they name bootstrap.sh.
import fc from "fast-check";
import { BOOTSTRAP_PATH as SCRIPT } from "../../policies/lib/shell/bootstrap-call.ts";

export interface Script {
  readonly text: string;
  /** It uses only forms that the patterns claim to follow. */
  readonly isFollowed: boolean;
}

const OPTION = "--kubelet-extra-args";
const LABELS = "--node-labels=team=ci";
const TAINTS = "--register-with-taints=team=ci:NoSchedule";

/** Faulty calls that are never run. */
const decoy = fc.constantFrom(
  `${SCRIPT} main ${OPTION} ${LABELS} ${TAINTS}`,
  `${SCRIPT} main ${OPTION}=${LABELS}`,
  `${SCRIPT} main ${OPTION} --register-with-taints=team ${OPTION} --node-labels=k8s.io/a=b`,
  `${SCRIPT} main ${OPTION} --network-plugin=cni`,
);

/** In each, @ stands for a decoy. */
const FOLLOWED = [
  "",
  "# @",
  "  # don't run: @",
  `: a # "@`,
  ": a#b 'c' ${#HOME} $# \\#",
  ": @",
  ": \\\n  @",
  ": a \\\n  # it's @",
  ": 'a\n@\n'",
  `: "a\n@\n"`,
  `: "a \\" b\n@"`,
  `: "it's" '"' "smile :(" "5$"`,
  `: "$(: "it's")"`,
  ": a\\; @",
  ": $(: a) @",
  ": $(: ')') @",
  ": `: a` @",
  ": $((1 << 2))",
  "echo Step 1: start >/dev/null 2>&1",
  "words=(\n  @\n)",
  "NAME='a; @'",
  ": <<<'@'",
  ": </dev/null",
  ": <<EOF\nit's\n@\nEOF",
  ": <<'EOF' >/dev/null\nEOF is near\n@\nEOF",
  ": <<-EOF\n\t@\n\tEOF",
  ': <<"EOT"\n: <<EOF\n@\nEOF\n@\nEOT',
  ": <<'SYSCTL' >/dev/null\nA=1\nit's\n@\nSYSCTL",
  ": << END\n@\nEND",
  ": <<-EOT\n\t@\n\tEOT",
  ": <<__CONF__\n<< Welcome >>\n@\n__CONF__",
  ": <<\\EOF2\n@\nEOF2",
  "note() { : a; }",
  "case a in b) : ;; *) : ;; esac",
  "if [[ a == b ]]; then :; fi",
  "for word in @; do :; done",
];

/** The patterns may lose their way in these, but must invent nothing. */
const NOT_FOLLOWED = [
  ": <<eof\n@\neof",
  ": <<END\nNOTICE\n@\nEND",
  ": <<-OUTER\n\t: <<INNER\n\tINNER\n\t@\n\tOUTER",
  ": <<'EOF'\nNOTICE\n@\nEOF2\n@\nEOF",
  ': <<"EOT"\n: <<EOF\nEOF\nNOTICE\n@\nEOT',
  ": <<OUTER\n: <<A\nA\n@\n: <<B\nB\nOUTER",
  ": <<OUTER\nNOTICE\n@\n: <<EOF\nEOF\n: <<eof\neof\nOUTER",
  ": <<MOTD\nNOTICE\n@\n<< Welcome >> $((1<<BITS)) <<\nMOTD",
  ': <<END\n: <<<"A"\nNOTICE\n@\nEND',
  ": <<END\n\tEND\n@\nEND",
  ": <<'END OF TEXT'\nEND\n@\nEND OF TEXT",
  ": <<'END'x\nEND\n@\nENDx",
  ": <<EOF\n: <<-EOF\n\tEOF\n@\nEOF",
  ": <<END\nE\n--other\nContent-Type: text/x-shellscript\n\n@\nEND",
  ": <<END;\n--other\nContent-Type: text/x-shellscript\n\n@\nEND",
  ": <<EOF-2\nEOF\n@\nEOF-2",
  ": <<EOF\n\tEOF\n@\nEOF",
  ": <<EOF\n--other\nContent-Type: text/x-shellscript\n\n@\nEOF",
  ": <<END\nNOTICE\n--other\nContent-Type: text/x-shellscript\n\n@\nEND",
  ": $'it\\'s\n@\n'",
  ": '\\'",
  ": $(: $(: $(: a))) @",
  `: "$(: '(')"`,
  ": $(: # it's\n) @",
  ": <<A <<B\nA\n@\nB",
];

const filler = (templates: string[]) =>
  fc.tuple(fc.constantFrom(...templates), decoy).map(([template, call]) => template.replaceAll("@", call));

const flags = fc.uniqueArray(
  fc.oneof(
    {
      weight: 4,
      arbitrary: fc.constantFrom(
        LABELS,
        TAINTS,
        "--max-pods=58",
        "--node-labels=node.kubernetes.io/lifecycle=spot,kubernetes.io/os=linux",
        "--register-with-taints=a:NoExecute,b=:PreferNoSchedule",
      ),
    },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        "--node-labels=a=b,node-role.kubernetes.io/worker=",
        "--node-labels=a=b/c",
        "--register-with-taints=c:NoExecute,d=NoSchedule",
        "--register-with-taints=e=f:Noschedule",
        "--network-plugin=cni",
      ),
    },
  ),
  { minLength: 1, maxLength: 3 },
);

const innerQuotes = (words: string[], quote: string) =>
  words.map((word) => `${word.replace("=", `=${quote}`)}${quote}`).join(" ");

const QUOTINGS: ((words: string[]) => string)[] = [
  (words) => `${OPTION} '${words.join(" ")}'`,
  (words) => `${OPTION} "${words.join("  ")}"`,
  (words) => `"${OPTION}" \\\n  "${words.join(" \\\n  ")}"`,
  (words) => `${OPTION} '${words.join(" \\\n  ")}'`,
  (words) => `${OPTION} ${words.join("\\ ")}`,
  (words) => `${OPTION} '${words.join(`'" "'`)}'`,
  (words) => `${OPTION} "${innerQuotes(words, '\\"')}"`,
  (words) => `${OPTION} "${innerQuotes(words, '"')}"`,
  (words) => `${OPTION} '${innerQuotes(words, '"')}'`,
  (words) => `${OPTION} ${words.join(" ")}`,
  (words) => `${OPTION} '${words.join("' '")}'`,
  (words) => `${OPTION} \\"${words.join(" ")}\\"`,
  (words) => `${OPTION} '"${words.join(" ")}"'`,
  (words) => `${OPTION} "${words.join("\n  ")}"`,
  (words) => `${OPTION}="${words.join(" ")}"`,
  (words) => words.map((word) => `${OPTION} '${word}'`).join(" "),
  (words) => words.join(" "),
];

const extraArgs = fc.tuple(fc.constantFrom(...QUOTINGS), flags).map(([quote, words]) => quote(words));

const otherOptions = fc.subarray([
  "--use-max-pods false",
  `--b64-cluster-ca "$(echo "Q0 EK")"`,
  "--apiserver-endpoint 'https://example.com/#a'",
  "--container-runtime containerd",
]);

const callArguments = fc
  .tuple(fc.constantFrom("main", "'main'", '"${NAME:-main}"'), extraArgs, otherOptions)
  .chain(([name, extra, others]) => fc.shuffledSubarray([name, extra, ...others], { minLength: 2 + others.length }));

/** In each, @ stands for the call. */
const PLACES = [
  "@",
  "  @ # it's done",
  "@ 2>&1 && :",
  ": ; @",
  "true && @",
  "if true; then\n\t@\nfi",
  "if @; then :; fi",
  "case a in a) @ ;; esac",
  "{ @; }",
  "( @ )",
  "join() {\n  @\n}\njoin",
  "LEVEL=debug env bash -e @",
];

const call = fc
  .tuple(
    fc.constantFrom(...PLACES),
    fc.constantFrom(SCRIPT, `"${SCRIPT}"`),
    callArguments,
    fc.constantFrom(" ", "\t", " \\\n  ", " \\\n", "\\\n "),
  )
  .map(([place, path, words, gap]) => place.replace("@", () => [path, ...words].join(gap)));

export const script: fc.Arbitrary<Script> = fc
  .tuple(
    fc.array(filler(FOLLOWED), { maxLength: 4 }),
    fc.oneof({ weight: 3, arbitrary: fc.constant("") }, { weight: 1, arbitrary: filler(NOT_FOLLOWED) }),
    fc.option(call, { nil: "", freq: 8 }),
    fc.array(filler(FOLLOWED), { maxLength: 2 }),
  )
  .map(([before, obstacle, made, after]) => ({
    text: ["#!/bin/bash", ...before, obstacle, made, ...after, ""].join("\n"),
    isFollowed: obstacle === "",
  }));
