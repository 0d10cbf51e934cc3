// Scripts made of harmless fragments. They run builtins, `cat`, `bash`, a few wrappers, and a stand-in wherever they name bootstrap.sh.
import fc from "fast-check";
import { BOOTSTRAP_PATH as SCRIPT } from "../../karpenter/user-data/shell/programs.ts";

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
const FILLERS = [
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
  "unused() { @; }",
  "if false; then @; fi",
  "bash -n @ 2>/dev/null",
  "command -v @ >/dev/null",
  "cat >unused.sh <<'EOF'\n@\nEOF",
  "( exit 0; @ )",
];

const filler = fc.tuple(fc.constantFrom(...FILLERS), decoy).map(([template, call]) => template.replaceAll("@", call));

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
  () => `${OPTION} "$FLAGS"`,
  () => `${OPTION} $FLAGS`,
  (words) => `${OPTION} "\${FLAGS:-none} ${words.join(" ")}"`,
  () => '"${ARGUMENTS[@]}"',
  (words) => `${OPTION} "$(cat <<END\n${words.join(" ")}\nEND\n)"`,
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
  "command timeout -s KILL 60 nice -n 1 @",
  "exec @",
  'retry() {\n  local tries=$1\n  shift\n  "$@"\n}\nretry 3 @',
  "cat >join.sh <<'SCRIPT'\n@\nSCRIPT\nsource join.sh",
  "cat <<'SCRIPT' | bash\n@\nSCRIPT",
  'if [ -e stand-in ]; then FLAGS="$FLAGS --v=2"; fi\n@',
  "for round in 1 2; do\n  @\n  FLAGS=--v=$round\ndone",
  "[ -e stand-in ] && exit 0\n@",
  "[ -e nothing ] && exit 1\n@",
  "[ -e nothing ] && @",
];

const call = fc
  .tuple(
    fc.constantFrom(...PLACES),
    fc.constantFrom(SCRIPT, `"${SCRIPT}"`),
    callArguments,
    fc.constantFrom(" ", "\t", " \\\n  ", " \\\n", "\\\n "),
  )
  .map(([place, path, words, gap]) => place.replace(/(?<!\$)@/, () => [path, ...words].join(gap)));

const variables = flags.map(
  (words) => `FLAGS='${words[0]}'\nexport FLAGS+=" ${words.slice(1).join(" ")}"\nARGUMENTS=(${OPTION} "$FLAGS")`,
);

export const script: fc.Arbitrary<string> = fc
  .tuple(
    fc.array(filler, { maxLength: 4 }),
    fc.option(call, { nil: "", freq: 8 }),
    fc.array(filler, { maxLength: 2 }),
    variables,
  )
  .map(([before, made, after, assignments]) =>
    ["#!/bin/bash", ...(/FLAGS|ARGUMENTS/.test(made) ? [assignments] : []), ...before, made, ...after, ""].join("\n"),
  );
