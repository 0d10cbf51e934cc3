// A call of /etc/eks/bootstrap.sh, as the script's own argument loop reads it: each option is one exact word that takes
// the next word as its value. Of all other words the first is the cluster name, and the rest are dropped.
import { parseCommandLine, splitArguments, type CommandLine } from "../kubelet/command-line.ts";
import { kubeletOf, type Kubelet } from "../kubelet/kubelet.ts";
import { masked, type Mask } from "../masked.ts";
import type { Command } from "../shell/effects.ts";
import { BOOTSTRAP_PATH } from "../shell/programs.ts";
import type { Word } from "../shell/words.ts";
import { Traced } from "../traced.ts";

export const EXTRA_ARGS_OPTION = "--kubelet-extra-args";

export const OPTION_NAME =
  /kubelet-extra-args|apiserver-endpoint|b64-cluster-ca|cluster-id|dns-cluster-ip|ip-family|use-max-pods|local-disks|service-ipv[46]-cidr|pause-container-(account|version)|container(-runtime|d-config-file)|docker-config-json|enable-(docker-bridge|local-outpost)|aws-api-retry-attempts|mount-bpf-fs/;

const OPTION = new RegExp(`^--(?:${OPTION_NAME.source})$`);

export const isOption = (word: string): boolean => OPTION.test(word);

export interface Option {
  readonly name: Word;
  readonly value?: Word;
  /** The operands between its value and the next option. */
  readonly followers: Word[];
}

export interface BootstrapCall extends Command {
  readonly options: readonly Option[];
  readonly operands: readonly Word[];
  /** The value of each --kubelet-extra-args, of which the last counts. Without one, that of the environment. */
  readonly extraArgs: readonly Traced[];
}

export function bootstrapCallsIn(commands: readonly Command[]): BootstrapCall[] {
  return commands
    .filter(({ words }) => words[0]?.value.text === BOOTSTRAP_PATH)
    .map((command) => {
      const [options, operands]: [Option[], Word[]] = [[], []];
      const rest = command.words.slice(1).toReversed();
      for (let word = rest.pop(); word; word = rest.pop()) {
        if (isOption(word.value.text)) options.push({ name: word, value: rest.pop(), followers: [] });
        else {
          operands.push(word);
          options.at(-1)?.followers.push(word);
        }
      }
      const given = extraArgsOptions({ options }).flatMap(({ value }) => value?.value ?? []);
      const extraArgs = given.length > 0 ? given : (command.environment.get("KUBELET_EXTRA_ARGS") ?? []);
      return { ...command, options, operands, extraArgs };
    });
}

export function extraArgsOptions({ options }: Pick<BootstrapCall, "options">): Option[] {
  return options.filter(({ name }) => name.value.text === EXTRA_ARGS_OPTION);
}

/** The script copies the value into a systemd unit, where a backslash continues a line. */
export function commandLineOf(extraArgs: Traced, mask: Mask): CommandLine {
  return parseCommandLine(splitArguments(masked(extraArgs, mask).replace(/\\\n/g, " ")));
}

/** The kubelet that the call starts, and those that the values which it ignores would start. */
export function kubeletsOfCall(call: BootstrapCall, mask: Mask): Kubelet[] {
  const dns = call.options.findLast(({ name }) => name.value.text === "--dns-cluster-ip")?.value?.value;
  const configuration = dns ? [{ path: ["clusterDNS"], value: dns.text.split(","), offset: dns.offset }] : [];
  const values = call.extraArgs.length > 0 ? call.extraArgs : [new Traced("")];
  // An operand that is not known may be more options.
  const unknowns = call.operands
    .slice(1)
    .flatMap(({ value, isOpen }) => (isOpen || /^__\w*__$/.test(value.text) ? value : []));
  return values.toReversed().map((value, index) => {
    const own = commandLineOf(value, mask);
    const commandLine = { ...own, unknowns: [...own.unknowns, ...unknowns] };
    const runs = !call.isCertain ? "on a condition" : index === 0 ? "surely" : "not seen";
    return kubeletOf({ startedBy: "bootstrap.sh", runs, commandLine }, configuration);
  });
}
