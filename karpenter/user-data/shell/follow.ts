// Follows a script's statements: which run for certain, which only may, and what the variables hold.
import type * as bash from "unbash";
import { Traced } from "../traced.ts";
import type { Effects } from "./effects.ts";
import { testHolds } from "./programs.ts";
import { followCommand, redirect, type Follower, type Outcome, type Site } from "./simple-command.ts";
import { State } from "./state.ts";
import { parseScript } from "./syntax.ts";
import { expand, expandWhole, type Scope, type Word } from "./words.ts";

/** Functions can call each other without end, or more often with each level. */
const DEEPEST = 12;
const MOST_STATEMENTS = 5000;

type Node = bash.PipelineNode | bash.AndOr | bash.CompoundList;

class Shell implements Follower {
  private depth = 0;
  private statements = 0;

  constructor(readonly effects: Effects) {}

  scope({ state, source, isTested }: Site): Scope {
    return {
      source,
      valuesOf: (name) => state.valuesOf(name),
      outputOf: (script) => {
        const inner = script.source === undefined ? source : source.slice(script.pos).unquotedTo(script.source);
        return this.list(script.commands, { state: state.copy(), source: inner, isTested }).output;
      },
    };
  }

  script(source: Traced, state: State): Outcome {
    const { script, error } = parseScript(source);
    if (error) this.effects.syntaxErrors.push(error);
    const read = script.commands.filter(({ end }) => !error || end <= error.index);
    const outcome = this.nested(source, () => this.list(read, { state, source }));
    // A function may also be called by `trap`, or through a command that we do not know.
    for (const [name, { definition, source: own, isCalled }] of state.functions) {
      const names = ({ value }: Word): boolean => value.text.split(/[\s;]/).includes(name);
      if (own !== source || isCalled || !this.effects.commands.some(({ words }) => words.some(names))) continue;
      const unsure = Object.assign(new State(), { functions: state.functions, isCertain: false });
      this.nested(source, () => this.node(definition.body, { state: unsure, source }));
    }
    return outcome;
  }

  nested(at: Traced, follow: () => Outcome): Outcome {
    if (this.depth >= DEEPEST || this.statements > MOST_STATEMENTS) {
      this.effects.unseen.push({ message: "these commands call each other too deeply", offset: at.offset });
      return {};
    }
    this.depth++;
    const outcome = follow();
    this.depth--;
    return outcome;
  }

  private list(statements: readonly bash.Statement[], site: Site): Outcome {
    const outcomes: Outcome[] = [];
    for (const [index, { command, background }] of statements.entries()) {
      if (site.state.left) break;
      this.statements++;
      const state = background ? site.state.copy() : site.state;
      outcomes.push(this.node(command, { ...site, state, next: statements.slice(index + 1, index + 25) }));
    }
    const outputs = outcomes.flatMap(({ output }) => output ?? []);
    return { ...outcomes.at(-1), output: outputs.length === outcomes.length ? Traced.join(outputs) : undefined };
  }

  /** Exactly one of the ways is taken, and it is not known which. */
  private either(site: Site, ...ways: ((site: Site) => unknown)[]): Outcome {
    const states = ways.map((way) => {
      const state = Object.assign(site.state.copy(), { isCertain: false });
      way({ ...site, state });
      return state;
    });
    site.state.join(states);
    return {};
  }

  private maybe(site: Site, ...nodes: (Node | undefined)[]): Outcome {
    return this.either(site, ...nodes.map((node) => (inner: Site) => node && this.node(node, inner)));
  }

  private branches(
    [first, ...others]: readonly Omit<bash.Elif, "type">[],
    last: Node | undefined,
    site: Site,
  ): Outcome {
    if (!first) return last ? this.node(last, site) : {};
    const { succeeds } = this.node(first.clause, { ...site, isTested: true });
    const otherwise = (inner: Site): Outcome => this.branches(others, last, inner);
    if (succeeds === false) return otherwise(site);
    if (succeeds === undefined) return this.either(site, (inner) => this.node(first.then, inner), otherwise);
    // A template may have chosen the condition's value, so the other branches are still read.
    otherwise({ ...site, state: Object.assign(site.state.copy(), { isCertain: false }) });
    return this.node(first.then, site);
  }

  private loop(node: bash.For | bash.Select | bash.ArithmeticFor | bash.While, site: Site): Outcome {
    if ("wordlist" in node) for (const word of node.wordlist ?? []) expand(word, this.scope(site));
    if ("name" in node) site.state.set(node.name.value, undefined);
    // A later round sees what an earlier one has assigned.
    for (const [, name = ""] of site.source.text.slice(node.pos, node.end).matchAll(/\b(\w+)\+?=/g)) {
      site.state.set(name, undefined);
    }
    if (node.type === "While") this.node(node.clause, { ...site, isTested: true });
    return this.maybe(site, node.body, undefined);
  }

  private chain({ commands: [first, ...others], operators }: bash.AndOr, site: Site): Outcome {
    let outcome = first ? this.node(first, { ...site, isTested: operators.includes("||") }) : {};
    for (const [index, command] of others.entries()) {
      const isReached = outcome.succeeds === (operators[index] === "&&") && !site.state.left;
      outcome = isReached ? this.node(command, site) : this.maybe(site, command, undefined);
    }
    return { succeeds: outcome.succeeds };
  }

  private pipeline({ commands, prefixes }: bash.Pipeline, site: Site): Outcome {
    let outcome: Outcome = { output: site.input };
    for (const command of commands) {
      const state = commands.length > 1 ? site.state.copy() : site.state;
      outcome = this.node(command, { ...site, state, input: outcome.output });
    }
    return prefixes.some(({ type }) => type === "Negation") ? { output: outcome.output } : outcome;
  }

  private test({ expression }: bash.TestCommand, site: Site): Outcome {
    const textOf = (word: bash.Word): string => expandWhole(word, this.scope(site)).text;
    let operands: string[] = [];
    if (expression.type === "TestUnary") operands = [expression.operator, textOf(expression.operand)];
    if (expression.type === "TestBinary")
      operands = [textOf(expression.left), expression.operator, textOf(expression.right)];
    return { succeeds: testHolds(operands, (path) => this.effects.exists(path)) || undefined };
  }

  node(node: Node, site: Site): Outcome {
    switch (node.type) {
      case "Command":
        return followCommand(node, site, this);
      case "CompoundList":
        return this.list(node.commands, site);
      case "BraceGroup":
        return this.node(node.body, site);
      case "Subshell":
      case "Coproc":
        return this.node(node.body, { ...site, state: site.state.copy() });
      case "Redirected":
        return redirect(node.redirects, site, this, (input) => this.node(node.command, { ...site, input }));
      case "Pipeline":
        return this.pipeline(node, site);
      case "AndOr":
        return this.chain(node, site);
      case "If":
        return this.branches([node, ...node.elif], node.else, site);
      case "Case":
        expandWhole(node.word, this.scope(site));
        return this.maybe(site, ...node.items.map(({ body }) => body), undefined);
      case "TestCommand":
        return this.test(node, site);
      case "Function":
        site.state.functions.set(node.name.value, { definition: node, source: site.source });
        return { output: new Traced("") };
      case "ArithmeticCommand":
        for (const [name] of node.body.matchAll(/\w+/g)) site.state.set(name, undefined);
        return {};
      default:
        return this.loop(node, site);
    }
  }
}

/** Adds what the script does to the effects. Placeholders must be masked already. */
export function followScript(source: Traced, effects: Effects): void {
  try {
    new Shell(effects).script(source, new State());
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    effects.unseen.push({ message: "this script is nested too deeply", offset: source.offset });
  }
}
