import type { Condition } from "../../ir/nodes.ts";
import { CelPrinter } from "./printer.ts";
import { enclose, tight, type Code } from "./syntax.ts";

/** For where a policy's variables cannot be read. A loop over one value stands in for each. That is not lazy, so they are few. */
export function printWithoutVariables(condition: Condition): Code {
  const printer = new CelPrinter({
    hoisting: {
      prefix: "_",
      isWorthIt: ({ kind }) => ["namedValue", "choose", "orElse"].includes(kind),
    },
  });
  const { text, binds } = printer.print(condition);
  const openings = printer.variables.map(
    ({ name, expression }) => `${enclose("[", expression, "]")}.exists(_${name},\n`,
  );
  return openings.length === 0 ? { text, binds } : tight(`${openings.join("")}${text}\n${")".repeat(openings.length)}`);
}
