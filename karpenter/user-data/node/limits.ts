// Where the model cannot follow the user data, so that what it does not show may be there all the same.
import type { Problem } from "../../problem.ts";
import { formatOf } from "../formats.ts";
import { isMasked } from "../masked.ts";
import type { Command, Effects } from "../shell/effects.ts";
import { BOOTSTRAP_PATH, programOf, textsOf } from "../shell/programs.ts";
import type { Traced } from "../traced.ts";

/** Folders whose programs the user, not the system, has put there. */
export const OWN_FOLDER = /\.\/|\/(opt|usr\/local|tmp|root|home|var|srv)\//;

/** Tools that unpack or apply what the user data does not show. */
export const INDIRECT_TOOL = /gunzip|zcat|eval|nodeup|cfn-init|ansible|chef-|puppet|salt-call/;

const RUNS_UNSEEN = new RegExp(
  String.raw`^(?:${OWN_FOLDER.source}|${INDIRECT_TOOL.source}|python3? (?:-\w+ )*[\w/._]|base64 (?:-\w*[dD]|--decode))`,
);

/** Commands that only name a tool, print a text or move a file. */
const BYSTANDERS = /^(?:echo|printf|cat|tee|chmod|chown|mkdir|grep|\[|test|logger|kubectl)$/;

const KUBELET_WORDS =
  /kubelet|taint|nodeadm|NodeConfig|bootstrap\.sh|EKSBootstrap|kubeadm|JoinConfiguration|rke2|k3s|k0s|microk8s|max[-_]?pods/i;

function lineOf({ words }: Command): string {
  return [programOf(words), ...textsOf(words).slice(1)].join(" ");
}

/** Commands whose effect is not known at all. */
export function unseenIn({ commands, unseen }: Effects): Problem[] {
  const unknown = commands.filter((command) => isMasked(programOf(command.words)) || RUNS_UNSEEN.test(lineOf(command)));
  const message = "it runs something that is not in the user data";
  return [...unseen, ...unknown.map(({ words }) => ({ message, offset: words[0]?.value.offset }))];
}

const isAboutKubelet = (text: string): boolean => KUBELET_WORDS.test(text.replace(/^[ \t]*#.*/gm, ""));

/** Steps that start or configure the kubelet in some other way than an EKS image does. */
export function otherWaysIn({ commands, writes }: Effects, foreign: readonly Traced[]): Problem[] {
  const message = "it sets the kubelet up in a way of its own";
  const steps = commands
    .filter(({ words }) => programOf(words) !== BOOTSTRAP_PATH && !BYSTANDERS.test(programOf(words)))
    .filter((command) => KUBELET_WORDS.test(lineOf(command)))
    .map(({ words }) => words[0]?.value);
  const files = writes
    .filter(
      ({ name: { text: path }, content }) =>
        formatOf(content?.text ?? "") !== "nodeConfig" && isAboutKubelet(`${path}\n${content?.text}`),
    )
    .map(({ content }) => content);
  return [...steps, ...files, ...foreign].map((text) => ({ message, offset: text?.offset }));
}
