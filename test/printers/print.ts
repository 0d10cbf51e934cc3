// One condition as each printer gives it, without a target's envelope.
import { NODE, type Condition } from "../../codegen/dsl/conditions.ts";
import { RESOURCE, type Condition as Node } from "../../codegen/ir/nodes.ts";
import type { ResourceType } from "../../codegen/ir/rule.ts";
import { CelPrinter } from "../../codegen/languages/cel/printer.ts";
import { Inexpressible } from "../../codegen/languages/inexpressible.ts";
import { JmespathPrinter } from "../../codegen/languages/jmespath/printer.ts";
import { SchemaPrinter } from "../../codegen/languages/json-schema/printer.ts";
import { RegoPrinter } from "../../codegen/languages/rego/printer.ts";
import { specialize } from "../../codegen/simplify/simplify.ts";

/** Indentation and blank lines mean nothing in these languages. */
const tidy = (...texts: string[]) =>
  texts
    .flatMap((text) => text.split("\n").map((line) => line.trim()))
    .filter(Boolean)
    .join("\n");

/** Text as it is written: a backslash stands for itself, except before a backtick. */
export const code = ({ raw }: TemplateStringsArray) => tidy(raw.join("").replaceAll("\\`", "`"));

/** The statements, then their helpers. */
function rego(node: Node) {
  const printer = new RegoPrinter({ source: () => ["some resource in data.objects"] });
  const { statements, helpers } = printer.print(node, { owner: "rule", subject: "input" });
  return tidy(...statements, ...helpers.map(({ text }) => text));
}

/** The policy's variables as `name: expression`, then the expression. */
function cel(node: Node) {
  const printer = new CelPrinter();
  const { text } = printer.print(node);
  return tidy(...printer.variables.map(({ name, expression }) => `${name}: ${expression}`), text);
}

/** Kyverno's context entries as `name: query`. The last holds the verdict, in a list of one. */
function jmespath(node: Node) {
  const printer = new JmespathPrinter(() => true);
  printer.define(node, "fault");
  return tidy(
    ...printer.context.map((entry) => `${entry.name}: ${"query" in entry ? entry.query : `every ${entry.type.kind}`}`),
  );
}

/** It accepts the objects for which the condition holds. */
const schema = (node: Node) => new SchemaPrinter().print(node, RESOURCE.name);

export function printed(condition: Condition, type: ResourceType) {
  const node = specialize(condition[NODE], [type]);
  const orRefusal = (print: (node: Node) => unknown) => {
    try {
      return print(node);
    } catch (error) {
      if (error instanceof Inexpressible) return { refuses: error.message };
      throw error;
    }
  };
  return { rego: orRefusal(rego), cel: orRefusal(cel), jmespath: orRefusal(jmespath), schema: orRefusal(schema) };
}
