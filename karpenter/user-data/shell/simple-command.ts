// Follows one command: its assignments and redirections, then the builtin, function, script or program that it names.
import { posix } from "node:path";
import type * as bash from "unbash";
import { OTHER_INTERPRETER } from "../formats.ts";
import { isMasked } from "../masked.ts";
import { Traced } from "../traced.ts";
import type { Effects } from "./effects.ts";
import {
  BOOTSTRAP_PATH,
  operandsOf,
  outputOf,
  programOf,
  shellCall,
  succeeds,
  textsOf,
  unwrapped,
} from "./programs.ts";
import type { State } from "./state.ts";
import { expand, expandWhole, hereDocument, type Scope, type Word } from "./words.ts";

export interface Site {
  readonly state: State;
  readonly source: Traced;
  /** Standard input, if it is known. */
  readonly input?: Traced;
  readonly isTested?: boolean;
  readonly next?: readonly bash.Statement[];
}

/** Each is given only where it is certain. */
export interface Outcome {
  readonly output?: Traced;
  readonly succeeds?: boolean;
}

export interface Follower {
  readonly effects: Effects;
  scope(site: Site): Scope;
  script(source: Traced, state: State): Outcome;
  node(node: bash.Function["body"], site: Site): Outcome;
  nested(at: Traced, follow: () => Outcome): Outcome;
}

const SILENT: Outcome = { output: new Traced(""), succeeds: true };

/** Gives the command its input, and writes its output to the file that is named. */
export function redirect(
  redirections: readonly bash.Redirection[],
  site: Site,
  follower: Follower,
  follow: (input: Traced | undefined) => Outcome,
): Outcome {
  const scope = follower.scope(site);
  let { input } = site;
  let output: { name: Traced; appends: boolean } | undefined;
  for (const each of redirections) {
    const target = each.type !== "HereDoc" && each.target ? expandWhole(each.target, scope) : new Traced("");
    const isStandard = !each.descriptor || ("value" in each.descriptor && each.descriptor.value <= 1);
    if (each.type === "HereDoc") input = hereDocument(each, scope);
    else if (each.type === "HereString") input = Traced.join([target, new Traced("\n")]);
    else if (each.operator === "<") input = follower.effects.files.get(target.text)?.content;
    else if (isStandard && /^&?>[>|]?$/.test(each.operator)) {
      output = { name: target, appends: each.operator.endsWith(">>") };
    }
  }
  const outcome = follow(input);
  if (!output) return outcome;
  follower.effects.write(output.name, { content: outcome.output, isCertain: site.state.isCertain }, output);
  return { ...outcome, output: SILENT.output };
}

function assign(
  { name, value, append, index }: bash.Assignment,
  site: Site,
  follower: Follower,
  into = site.state,
): void {
  const scope = follower.scope(site);
  const isArray = value.type === "ArrayValue";
  const given = isArray
    ? value.elements.flatMap((element) => expand(element, scope)).map((word) => word.value)
    : [expandWhole(value, scope)];
  const earlier = append ? site.state.valuesOf(name) : [];
  const values = earlier && [...earlier, ...given];
  into.set(name, index || !values || values.length > 1000 ? undefined : isArray ? values : [Traced.join(values)]);
  follower.effects.assignments.push({ name, value: Traced.join(given, " "), isCertain: site.state.isCertain });
}

/** Nothing if it is none of the builtins that change the shell's state. */
function builtin(words: readonly Word[], { state }: Site): Outcome | undefined {
  const [name, ...operands] = textsOf(words);
  switch (name) {
    case "exit":
      state.left = /^[1-9]\d*$/.test(operands[0] ?? "") ? "failure" : "exit";
      return SILENT;
    case "return":
      state.left = "return";
      return {};
    case "shift":
      state.set("@", operands.some(isMasked) ? undefined : state.valuesOf("@")?.slice(Number(operands[0] ?? 1)));
      return SILENT;
    case "set":
      if (operands.includes("--") || !/^[-+]/.test(operands[0] ?? "-")) state.set("@", undefined);
      return SILENT;
    case "export":
    case "declare":
    case "typeset":
    case "readonly":
    case "local":
      for (const operand of operands) if (name === "export" || operands.includes("-x")) state.exported.add(operand);
      return SILENT;
    case "read":
    case "unset":
    case "mapfile":
    case "readarray":
    case "getopts":
    case "let":
      for (const operand of operands) state.set(operand.replace(/\W.*/s, ""), undefined);
      return {};
  }
  if (name === "printf" && operands[0] === "-v") state.set(operands[1] ?? "", undefined);
  return undefined;
}

function callFunction(words: readonly Word[], site: Site, follower: Follower): Outcome | undefined {
  const { state } = site;
  const called = words[0] && state.functions.get(words[0].value.text);
  if (!called) return undefined;
  called.isCalled = true;
  const { definition, source } = called;
  const locals = source.text.slice(definition.pos, definition.end).match(/(?<=\b(?:local|declare) )[^\n;]*/g) ?? [];
  const own = ["@", ...locals.flatMap((line) => line.match(/(?<=^|\s)\w+/g) ?? [])];
  const saved = own.map((name) => [name, state.variables.get(name)] as const);
  const { isCertain } = state;
  state.set("@", argumentsOf(words));
  const outcome = follower.nested(source.slice(definition.pos), () =>
    follower.node(definition.body, { ...site, source }),
  );
  for (const [name, values] of saved) state.set(name, values);
  if (state.left === "return") state.left = undefined;
  state.isCertain = isCertain && !state.mayHaveExited;
  return { output: outcome.output };
}

function argumentsOf([, ...words]: readonly Word[]): Traced[] | undefined {
  return words.some(({ isOpen }) => isOpen) ? undefined : words.map(({ value }) => value);
}

/** The effect on files of `tee`, `cp` and their kin. */
function changeFiles(words: readonly Word[], { state: { isCertain }, input }: Site, effects: Effects): void {
  const program = programOf(words);
  const names = operandsOf(words).map(({ value }) => value);
  const [from, to] = names.slice(-2);
  if (program === "tee") {
    const appends = textsOf(words).some((option) => option === "-a" || option === "--append");
    for (const name of names) effects.write(name, { content: input, isCertain }, { appends });
  } else if (/^(?:cp|mv|install)$/.test(program) && from && to) {
    const name = /\/$|\.d$/.test(to.text) ? to.yielding(posix.join(to.text, posix.basename(from.text))) : to;
    effects.write(name, { content: effects.files.get(from.text)?.content, isCertain });
  } else if (/^(?:sed|rm|curl|wget|yq)$/.test(program)) {
    for (const { text } of names) if (effects.files.has(text)) effects.files.set(text, { isCertain: false });
  }
}

/** Follows a script that the command names or holds, if its text is known. */
function callScript(words: readonly Word[], site: Site, follower: Follower, environment: State): Outcome | undefined {
  const program = programOf(words);
  const call = shellCall(words);
  const isSourced = program === "source" || program === ".";
  const operands = call?.operands ?? (isSourced ? words.slice(1) : words);
  let text = follower.effects.files.get(operands[0]?.value.text ?? "")?.content;
  if (call?.reads === "nothing") return {};
  if (call?.reads === "text") text = operands[0]?.value;
  if (call?.reads === "input") text = site.input;
  if (program === "eval") text = Traced.join(argumentsOf(words) ?? [new Traced("__")], " ");
  if (!text || OTHER_INTERPRETER.exec(text.text)?.index === 0) return undefined;
  if (isSourced || program === "eval") return follower.script(text, site.state);
  environment.set(
    "@",
    call?.reads === "input" ? undefined : argumentsOf(operands.slice(Number(call?.reads === "text"))),
  );
  return { output: follower.script(text, environment).output };
}

function start(
  given: readonly Word[],
  syntax: bash.Command,
  site: Site,
  follower: Follower,
  environment: State,
): Outcome {
  const { effects } = follower;
  const { state, source, input, isTested = false, next = [] } = site;
  const inner = unwrapped(given);
  if (inner) {
    for (const assignment of inner.assignments) {
      const [name = ""] = assignment.text.split("=");
      environment.set(name, [assignment.slice(name.length + 1)]);
    }
    const outcome = start(inner.words, syntax, site, follower, environment);
    if (programOf(given) === "exec") state.left = "exit";
    return outcome;
  }
  const followed = callScript(given, site, follower, environment);
  if (followed) return followed;

  const call = shellCall(given);
  const isSourced = /^(?:source|\.)$/.test(programOf(given));
  // A script that is sourced may set any variable.
  if (isSourced) state.variables.clear();
  const words = call?.reads === "file" ? call.operands : isSourced && given[1] ? given.slice(1) : given;
  if ((call ?? isSourced) && words[0]?.value.text !== BOOTSTRAP_PATH) {
    effects.unseen.push({ message: "it runs a script that is not in the user data", offset: given[0]?.value.offset });
  }
  effects.commands.push({
    words,
    isCertain: state.isCertain,
    isTested,
    environment: environment.variables,
    source,
    syntax,
    next,
  });
  changeFiles(words, site, effects);
  return {
    output: outputOf(words, input, (path) => effects.files.get(path)?.content),
    succeeds: succeeds(given, (path) => effects.exists(path)),
  };
}

export function followCommand(syntax: bash.Command, site: Site, follower: Follower): Outcome {
  const { state, source } = site;
  const scope = follower.scope(site);
  const words = [...(syntax.name ? [syntax.name] : []), ...syntax.args].flatMap((word): Word[] => {
    if (word.type === "Word") return expand(word, scope);
    // As an operand of `export` or `local`, of which only the name is left.
    assign(word, site, follower);
    return [{ value: source.slice(word.pos, word.pos + word.name.length) }];
  });
  const environment = words.length > 0 ? state.child() : state;
  for (const prefix of syntax.prefix) if (prefix.type === "Assignment") assign(prefix, site, follower, environment);
  return redirect(syntax.redirects, site, follower, (input) => {
    const fed = { ...site, input };
    if (words.length === 0) return { output: SILENT.output };
    return (
      callFunction(words, fed, follower) ?? builtin(words, fed) ?? start(words, syntax, fed, follower, environment)
    );
  });
}
