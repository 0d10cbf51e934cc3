// Turns a condition into a schema that fails when it holds, on the node where an editor should show the message.
import type { Condition, NodeOf, Value } from "../../ir/nodes.ts";
import { plainPath, someNode } from "../../ir/traverse.ts";
import { simplify, withoutPlaces } from "../../simplify/simplify.ts";
import { PRESENT, type SchemaPrinter } from "./printer.ts";
import { allOf, ANYTHING, at, below, type Schema } from "./schema.ts";
import { liftChoice, liftOuterTest, splitByKey } from "./separate.ts";
import { keyRegex } from "./text-tests.ts";

export interface Report {
  readonly printer: SchemaPrinter;
  /** The variable that the schema is applied to. */
  readonly subject: string;
  /** Where to fail unless the condition gives a place. */
  readonly place?: Value;
  readonly failure: Schema;
}

const hasPlace = (condition: Condition): boolean => someNode(condition, ({ kind }) => kind === "located");

export function report(condition: Condition, context: Report): Schema {
  const given = (test: Condition, then: Schema): Schema => {
    const bare = withoutPlaces(test);
    if (bare.kind === "constant") return bare.value ? then : ANYTHING;
    return { if: context.printer.print(bare, context.subject), then };
  };

  if (hasPlace(condition)) {
    switch (condition.kind) {
      case "any":
        return allOf(condition.conditions.map((option) => report(option, context)));
      case "all": {
        const placed = condition.conditions.findLast((part) => part.kind !== "not" && hasPlace(part));
        if (!placed) break;
        const conditions = condition.conditions.filter((part) => part !== placed);
        return given({ kind: "all", conditions }, report(placed, context));
      }
      case "named":
        return report(condition.condition, context);
      case "located":
        return report(condition.condition, { ...context, place: condition.at ?? context.place });
      case "some": {
        const separated = liftChoice(condition) ?? liftOuterTest(condition);
        if (separated) return report(simplify(separated), context);
        const path = plainPath(condition.of);
        if (path?.variable === context.subject) return below(path.keys, reportMembers(condition, context));
      }
    }
  }
  return given(condition, failAt(context));
}

function reportMembers({ item, key, condition }: NodeOf<"some">, context: Report): Schema {
  const member = { ...context, subject: item, place: undefined };
  if (key === undefined) return { items: report(condition, member) };
  return allOf(
    splitByKey(condition, item).map(({ ofKey, ofValue }) => ({
      patternProperties: { [keyRegex(ofKey)]: { if: PRESENT, then: report(ofValue, member) } },
    })),
  );
}

/** Fails at the place or, where the document lacks it, at the nearest ancestor that it has. */
function failAt({ place, subject, failure }: Report): Schema {
  const path = place && plainPath(source(place));
  const keys = path?.variable === subject ? path.keys : [];
  return keys.reduceRight<Schema>(
    (inner, key) => ({ if: at([key], ANYTHING), then: below([key], inner), else: failure }),
    failure,
  );
}

/** The field that a computed value is read from. */
function source(value: Value): Value {
  if (value.kind === "field") return { ...value, of: source(value.of) };
  if (value.kind === "choose") return source(value.then);
  if (value.kind === "arithmetic") return source(value.left);
  return "of" in value ? source(value.of) : value;
}
