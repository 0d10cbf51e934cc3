// What is wrong with the kubelet's command line, in any of the ways that the user data may start it.
import type { Problem } from "../../problem.ts";
import { itemsOf, type Flag } from "../kubelet/command-line.ts";
import { FLAGS, isRemoved, NEWEST_KUBERNETES } from "../kubelet/flags.ts";
import { flagsNamed, labelsOfFlag, TAINTS_FLAG, taintsOfFlag, type Kubelet } from "../kubelet/kubelet.ts";
import { labelFault } from "../kubelet/labels.ts";
import { taintFaults, type WrittenTaint } from "../kubelet/taints.ts";
import { KUBELET_EXITS } from "../kubelet/validation.ts";
import type { Traced } from "../traced.ts";
import { isUnreadable, type Boot } from "./boot.ts";
import { commandLineOf, extraArgsOptions } from "./bootstrap-sh.ts";
import { brokenContinuations, garbledValues, splitValues, strayOptions, unexpanded } from "./call-faults.ts";

export function at(texts: readonly Traced[]): Problem[] {
  return texts.map(({ offset }) => ({ offset }));
}

/** Karpenter's own arguments have no place in the user data. */
const isUsers = ({ offset }: { offset?: number }): boolean => offset !== undefined;

export function callsOf({ calls }: Boot, { isCertain }: { isCertain: boolean }): Problem[] {
  return at(calls.filter((call) => call.isCertain === isCertain).flatMap(({ words }) => words[0]?.value ?? []));
}

export function ignoredArguments({ calls }: Boot): Problem[] {
  const message = "This option has no value, so bootstrap.sh stops, and the node never joins the cluster.";
  return calls.flatMap((call) => {
    const broken = brokenContinuations(call);
    const dangling = call.options.filter(({ value }) => value === undefined && broken.length === 0);
    return [
      ...at([...strayOptions(call), ...broken]),
      ...dangling.map(({ name }) => ({ message, offset: name.value.offset })),
    ];
  });
}

/** `NAME=${NAME}` takes a template's value, so it does not show that the variable is the shell's. */
export function unexpandedVariables({ calls, effects }: Boot, which: "certain" | "doubtful"): Problem[] {
  const own = effects.assignments.filter(({ name, value }) => value.text !== `__${name}__`);
  return at(calls.flatMap((call) => unexpanded(call, new Set(own.map(({ name }) => name)))[which]));
}

export function unparsableArguments(node: Boot): Problem[] {
  const garbled = at(node.calls.flatMap((call) => garbledValues(call, node.mask)));
  // The pieces of a garbled value are strays as well.
  const strays = garbled.length > 0 ? [] : at(node.kubelets.flatMap(({ commandLine }) => commandLine.strays));
  return [...garbled, ...strays, ...unexpandedVariables(node, "certain")];
}

export interface Repeat extends Problem {
  /** An earlier occurrence says something that the last does not. */
  readonly losesSomething: boolean;
}

function repeat(occurrences: readonly { offset?: number; says: readonly string[] }[]): Repeat[] {
  const last = occurrences.at(-1);
  if (!last || occurrences.length < 2) return [];
  const losesSomething = occurrences.some(({ says }) => says.some((item) => !last.says.includes(item)));
  return [{ offset: last.offset, losesSomething }];
}

const saidBy = (flag: Flag): string[] =>
  flag.value ? itemsOf(flag).map(({ text }) => `${flag.name}=${text.replace("=:", ":")}`) : [flag.name];

/** Options of which only the last counts. */
export function repeats({ calls, kubelets, mask }: Boot): Repeat[] {
  const values = calls.map((call) =>
    extraArgsOptions(call).map(({ name, value }) => {
      const { flags = [], unknowns = [] } = value ? commandLineOf(value.value, mask) : {};
      return { offset: name.value.offset, says: [...flags.flatMap(saidBy), ...unknowns.map(({ text }) => text)] };
    }),
  );
  const taints = kubelets.map(({ commandLine }) =>
    flagsNamed(commandLine, TAINTS_FLAG).map((flag) => ({ offset: flag.argument.offset, says: saidBy(flag) })),
  );
  return [...values, ...taints].flatMap(repeat);
}

/** Arguments that were meant for the kubelet do not reach it. Each cause is a fault of its own. */
export function losesArguments(node: Boot): boolean {
  const faults = [ignoredArguments(node), node.calls.flatMap(splitValues), unparsableArguments(node), repeats(node)];
  return faults.some(({ length }) => length > 0);
}

/** What the model shows of the kubelet is all that the user data means it to have, but for what is unseen. */
export function showsKubelet(node: Boot): boolean {
  return (
    !isUnreadable(node) && node.otherWays.length === 0 && !losesArguments(node) && malformedTaints(node).length === 0
  );
}

/** Near misses and the options of bootstrap.sh, which no later release will bring. */
export const FOREIGN_FLAGS =
  `register-with-taint register-taints node-taint node-taints taints node-label max-pod use-max-pods
  dns-cluster-ip apiserver-endpoint b64-cluster-ca`.split(/\s+/);

/** A flag that is gone is no fault behind a condition, which may test the kubelet's release. */
export function unknownFlags(
  { kubelets, launch: { release } }: Boot,
  hint: (name: string, known: string[]) => string | undefined,
): Problem[] {
  const isTableComplete = !release.runs("kubernetes", `>${NEWEST_KUBERNETES}`);
  return kubelets.flatMap(({ commandLine, runs }) =>
    commandLine.flags.flatMap(({ name, definition, argument: { offset } }) => {
      if (definition) {
        const message = `Kubernetes ${definition.removedIn} removed the flag --${name}. ${KUBELET_EXITS}`;
        return isRemoved(name, release) && runs !== "on a condition" ? { message, offset } : [];
      }
      const message =
        `The kubelet has no flag --${name}. ${KUBELET_EXITS} ${hint(name, [...FLAGS.keys()]) ?? ""}`.trimEnd();
      return isTableComplete || FOREIGN_FLAGS.includes(name) ? { message, offset } : [];
    }),
  );
}

export function rejectedLabels({ kubelets }: Boot): Problem[] {
  const written = kubelets.flatMap(({ commandLine, labels }) => [
    ...labels,
    ...flagsNamed(commandLine, "node-labels").flatMap(labelsOfFlag),
  ]);
  return written.filter(isUsers).flatMap((label) => {
    const fault = labelFault(label);
    return fault ? { message: `${fault} ${KUBELET_EXITS}`, offset: label.offset } : [];
  });
}

/** Bottlerocket passes its taints as a flag. */
function taintFaultsOf({ commandLine, configuredTaints, startedBy }: Kubelet): [WrittenTaint, string][] {
  const flags = flagsNamed(commandLine, TAINTS_FLAG);
  const lists = flags.length > 0 ? flags.map(taintsOfFlag) : [configuredTaints];
  return lists.flatMap((list) => taintFaults(list.filter(isUsers), flags.length > 0 || startedBy === "Bottlerocket"));
}

export function malformedTaints({ kubelets }: Boot): Problem[] {
  return kubelets
    .flatMap(taintFaultsOf)
    .map(([{ key, offset }, fault]) => ({ message: `The taint ${key || "here"} ${fault}. ${KUBELET_EXITS}`, offset }));
}
