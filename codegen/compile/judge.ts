import { compileCondition, createContext, type Context } from "../evaluate/closures.ts";
import { findPlaces, type Place } from "../evaluate/places.ts";
import type { Subject } from "../ir/data.ts";
import { isSameResource, type ResourceId } from "../ir/nodes.ts";
import type { CompiledRule, Rule } from "../ir/rule.ts";
import { compileRule, selectRules, type PackOptions } from "./rules.ts";

/** One fault at one place. A `message` of its own is more exact than the rule's. */
export interface Violation extends Place {
  readonly rule: CompiledRule;
}

export interface Judge {
  /** Whether any rule applies to resources of this type. */
  covers(id: ResourceId): boolean;
  judge(subject: Subject): Violation[];
}

/** Runs rules in process. A rule is compiled when the first resource of one of its types comes. */
export function createJudge(rules: readonly Rule[], options: PackOptions): Judge {
  const selected = selectRules(rules, options);
  const compiled = new Map<Rule, CompiledRule>();
  const byType = new Map<string, CompiledRule[]>();

  function compileOnce(rule: Rule): CompiledRule {
    const result = compiled.get(rule) ?? compileRule(rule, options);
    compiled.set(rule, result);
    return result;
  }

  function rulesFor(id: ResourceId): CompiledRule[] {
    const key = `${id.apiVersion} ${id.kind}`;
    const applicable =
      byType.get(key) ??
      selected.filter(({ types }) => types.some((type) => isSameResource(type, id))).map(compileOnce);
    byType.set(key, applicable);
    return applicable;
  }

  return {
    covers: (id) => rulesFor(id).length > 0,
    judge(subject) {
      const { apiVersion, kind } = subject.object;
      if (typeof apiVersion !== "string" || typeof kind !== "string") return [];
      const context = createContext(subject);
      return rulesFor({ apiVersion, kind })
        .filter((rule) => (rule.stage !== "rendered" || subject.rendered) && fires(rule, context))
        .flatMap((rule) => findPlaces(rule, context).map((place) => ({ ...place, rule })));
    },
  };
}

function fires({ condition, ignored }: CompiledRule, context: Context): boolean {
  return compileCondition(condition)(context) === true && compileCondition(ignored)(context) !== true;
}
