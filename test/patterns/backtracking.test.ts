import { expect, it } from "vitest";
import { exponentialPart } from "../../codegen/compile/mistakes/backtracking.ts";
import { parseRegex } from "../../codegen/dsl/regex-literal.ts";

const isExponential = (source: string) => exponentialPart(parseRegex(new RegExp(source, "u"))) !== undefined;
const each = ({ raw }: TemplateStringsArray) => raw[0]!.trim().split(/\s+/);

it.each(
  each`(a*)* (a+)+ (a|a)* (a|aa)+ (a|b|ab)* (\w+\s?)* (\w|\d)+ (x(a?|b?))* (a?a?b)* (a{1,2})* (.*,)* ([^a]|[^b])*
       (a|a){1,40} x(y(a+)+)? (^(a|a)*)* (a\b-|a-)* ("[^"]*"|[^x])*`,
)("finds that %s is exponential", (source) => expect(isExponential(source)).toBe(true));

it.each(
  each`a*a*a* (a|b)* (ab|ac)* (a|ab)* (a+b)* (a?)* (a?|b?)* (aa)* ([0-9a-f]{32})+ (\w+\s)* ([^,]*,)* (\d{1,3}\.?){1,4}
       (\w+\b-?)* (^a|a)* (a$|a)* (^x(a|a)b)* ("[^"]*"|[^"])* (\\.|[^\\])* (x(a*)?)*`,
)("finds that %s is not", (source) => expect(isExponential(source)).toBe(false));
