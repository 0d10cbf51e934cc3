import { compileCondition, createContext, type Context } from "../evaluate/closures.ts";
import { findPlaces, type Place } from "../evaluate/places.ts";
import { ONE_CLUSTER, World, type Grouping } from "../evaluate/world.ts";
import type { Subject } from "../ir/data.ts";
import { isSameResource, type ResourceId } from "../ir/nodes.ts";
import type { CompiledRule, Rule } from "../ir/rule.ts";
import { isJoin, relatedTypes } from "../ir/traverse.ts";
import { buildRule, selectRules, type PackOptions } from "./rules.ts";

/** One fault at one place. A `message` of its own is more exact than the rule's. */
export interface Violation extends Place {
  readonly rule: CompiledRule;
}

export interface Judge {
  /** Whether any rule applies to resources of this type. */
  covers(id: ResourceId): boolean;
  /** Whether a join may judge, or look at, resources of this type. */
  joins(id: ResourceId): boolean;
  /** By the rules that need no other object. */
  judge(subject: Subject): Violation[];
  /** By the rules that do, for a member of this set. */
  among<Member extends Subject>(
    members: readonly Member[],
    grouping?: Grouping<Member>,
  ): (member: Member) => Violation[];
}

const MOST_REASONS = 12;

/** Runs rules in process. A rule is compiled when the first resource of one of its types comes. */
export function createJudge(rules: readonly Rule[], options: PackOptions): Judge {
  const selected = selectRules(rules, options);
  const compiled = new Map<Rule, CompiledRule>();
  const byType = new Map<string, CompiledRule[]>();

  let lookedUp: ResourceId[] | undefined;

  function compileOnce(rule: Rule): CompiledRule {
    const result = compiled.get(rule) ?? buildRule(rule, options);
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

  function violations({ object: { apiVersion, kind }, rendered }: Subject, context: Context): Violation[] {
    if (typeof apiVersion !== "string" || typeof kind !== "string") return [];
    return rulesFor({ apiVersion, kind })
      .filter((rule) => isJoin(rule.condition) === (context.surroundings !== undefined))
      .filter((rule) => (rule.stage !== "rendered" || rendered) && fires(rule, context))
      .flatMap((rule) => findPlaces(rule, context).map((place) => violationOf(rule, place)));
  }

  return {
    covers: (id) => rulesFor(id).length > 0,
    joins(id) {
      if (rulesFor(id).length > 0) return true;
      lookedUp ??= selected.flatMap((rule) => relatedTypes(compileOnce(rule).condition));
      return lookedUp.some((type) => isSameResource(type, id));
    },
    judge: (subject) => violations(subject, createContext(subject)),
    among(members, grouping = ONE_CLUSTER) {
      const world = new World(members, grouping);
      return (member) => violations(member, createContext(member, world.around(member)));
    },
  };
}

function fires({ condition, ignored }: CompiledRule, context: Context): boolean {
  return compileCondition(condition)(context) === true && compileCondition(ignored)(context) !== true;
}

function violationOf(rule: CompiledRule, place: Place): Violation {
  if (!place.reasons) return { ...place, rule };
  const more = place.reasons.length - MOST_REASONS;
  const reasons = [...place.reasons.slice(0, MOST_REASONS), ...(more > 0 ? [`and ${more} more`] : [])];
  return { ...place, rule, message: `${rule.message} ${reasons.join("; ")}.` };
}
