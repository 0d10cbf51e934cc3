import { engineMessage, type CompiledRule } from "../ir/rule.ts";
import { CelPrinter, type CelVariable } from "../languages/cel/printer.ts";
import { comparison, join, negate, quote } from "../languages/cel/syntax.ts";
import { guardOf } from "./guard/index.ts";
import { printable } from "./target.ts";

export interface CelCheck {
  readonly variables: readonly CelVariable[];
  /** True for an object that may pass. */
  readonly expression: string;
  /** An expression rather than text, in which Kyverno would substitute what looks like its variables. */
  readonly message: string;
}

/** What the three kinds of CEL policy have in common. */
export function celCheckOf(rule: CompiledRule): CelCheck {
  const printer = new CelPrinter();
  const fault = printable(rule.condition);
  const passes = [negate(printer.print(fault))];
  if (guardOf(rule).forgivesOldFault) {
    passes.push(join("&&", [comparison("request.operation == 'UPDATE'"), printer.print(fault, "oldObject")]));
  }
  return { variables: printer.variables, expression: join("||", passes).text, message: quote(engineMessage(rule)) };
}
