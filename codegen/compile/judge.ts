import { compileCondition } from "../evaluate/closures.ts";
import { createContext, type Closure, type Surroundings, type Truth } from "../evaluate/context.ts";
import { findPlaces, REASONS_COUNTED, type Place } from "../evaluate/places.ts";
import { ONE_CLUSTER, World, type Grouping } from "../evaluate/world.ts";
import type { Subject } from "../ir/data.ts";
import { isSameResource, type ResourceId } from "../ir/nodes.ts";
import type { CompiledRule, Form, Rule } from "../ir/rule.ts";
import { isJoin, memoized, relatedTypes } from "../ir/traverse.ts";
import { buildRule, selectRules, type PackOptions } from "./rules.ts";

/** One fault at one place. A `message` of its own is more exact than the rule's. */
export interface Violation extends Place {
  readonly rule: CompiledRule;
  /** The resource's annotation silences it. Such a violation is given only to a caller that asks for them. */
  readonly isIgnored?: boolean;
}

export interface Judge {
  /** Whether any rule applies to resources of this type. */
  covers(id: ResourceId): boolean;
  /** Whether a join may judge, or look at, resources of this type. */
  joins(id: ResourceId): boolean;
  /** By the rules that need no other object. */
  judge(subject: Subject, withIgnored?: boolean): Violation[];
  /** By the rules that do, for a member of this set. It is quickest when a cluster's members come one after another. */
  among<Member extends Subject>(
    members: readonly Member[],
    grouping?: Grouping<Member>,
  ): (member: Member, withIgnored?: boolean) => Violation[];
}

const MOST_REASONS = 12;

interface Runnable {
  readonly rule: CompiledRule;
  readonly test: Closure<Truth>;
}

interface RulesOfType {
  readonly alone: readonly Runnable[];
  readonly joining: readonly Runnable[];
}

const NO_RULES: RulesOfType = { alone: [], joining: [] };

/** Runs rules in process. A rule is compiled when the first resource of one of its types comes. */
export function createJudge(rules: readonly Rule[], options: PackOptions, form?: Form): Judge {
  const selected = selectRules(rules, options);
  const byType = new Map<string, RulesOfType>();
  let lookedUp: ResourceId[] | undefined;

  const runnable = memoized((written: Rule): Runnable => {
    const rule = buildRule(written, options, form);
    return { rule, test: compileCondition(rule.condition) };
  });

  function rulesFor(id: ResourceId): RulesOfType {
    const key = `${id.apiVersion} ${id.kind}`;
    let found = byType.get(key);
    if (!found) {
      const all = selected.filter(({ types }) => types.some((type) => isSameResource(type, id))).map(runnable);
      const joining = all.filter(({ rule }) => isJoin(rule.condition));
      found = all.length > 0 ? { alone: all.filter((each) => !joining.includes(each)), joining } : NO_RULES;
      byType.set(key, found);
    }
    return found;
  }

  function violations(subject: Subject, withIgnored = false, surroundings?: Surroundings): Violation[] {
    const { apiVersion, kind } = subject.object;
    if (typeof apiVersion !== "string" || typeof kind !== "string") return [];
    const { alone, joining } = rulesFor({ apiVersion, kind });
    const context = createContext(subject, surroundings);
    return (surroundings ? joining : alone)
      .filter(({ rule, test }) => (rule.stage !== "rendered" || subject.rendered) && test(context) === true)
      .flatMap(({ rule }) => {
        const isIgnored = compileCondition(rule.ignored)(context) === true;
        const places = isIgnored && !withIgnored ? [] : findPlaces(rule, context);
        return places.map((place) => violationOf(rule, isIgnored ? { ...place, isIgnored } : place));
      });
  }

  return {
    covers: (id) => rulesFor(id) !== NO_RULES,
    joins(id) {
      if (rulesFor(id) !== NO_RULES) return true;
      lookedUp ??= selected.flatMap((rule) => relatedTypes(runnable(rule).rule.condition));
      return lookedUp.some((type) => isSameResource(type, id));
    },
    judge: (subject, withIgnored) => violations(subject, withIgnored),
    among(members, grouping = ONE_CLUSTER) {
      const world = new World(members, grouping);
      return (member, withIgnored) => {
        world.moveTo(member);
        return violations(member, withIgnored, world.around(member));
      };
    },
  };
}

function violationOf(rule: CompiledRule, place: Omit<Violation, "rule">): Violation {
  if (!place.reasons) return { ...place, rule };
  const { length } = place.reasons;
  const more = length >= REASONS_COUNTED ? "many" : length - MOST_REASONS;
  const reasons = [...place.reasons.slice(0, MOST_REASONS), ...(length > MOST_REASONS ? [`and ${more} more`] : [])];
  return { ...place, rule, message: `${rule.message} ${reasons.join("; ")}.` };
}
