import { compileCondition } from "../evaluate/closures.ts";
import { createContext, type Closure, type Truth } from "../evaluate/context.ts";
import { findPlaces, REASONS_COUNTED, type Place } from "../evaluate/places.ts";
import { ONE_CLUSTER, World, type Grouping } from "../evaluate/world.ts";
import type { DataMap, Subject } from "../ir/data.ts";
import { groupBy } from "../ir/group-by.ts";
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
  readonly options: PackOptions;
  /** Whether any rule applies to resources of this type. */
  covers(id: ResourceId): boolean;
  /** Whether a join may judge, or look at, resources of this type. */
  joins(id: ResourceId): boolean;
  /** By the rules that need no other object. */
  judge(subject: Subject): Violation[];
  /** The same for each of a batch. */
  judgeEach(subjects: readonly Subject[], withIgnored?: boolean): Violation[][];
  /** By the rules that do, for each of a batch from this set. It is quickest when the batches come a cluster at a time. */
  among<Member extends Subject>(
    members: readonly Member[],
    grouping?: Grouping<Member>,
  ): (batch: readonly Member[], withIgnored?: boolean) => Violation[][];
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

  function rulesOf({ apiVersion, kind }: DataMap): RulesOfType {
    return typeof apiVersion === "string" && typeof kind === "string" ? rulesFor({ apiVersion, kind }) : NO_RULES;
  }

  /** A rule at a time, for all the subjects that it applies to. */
  function violations<Member extends Subject>(
    subjects: readonly Member[],
    withIgnored = false,
    world?: World<Member>,
  ): Violation[][] {
    const trials = subjects.map((subject) => ({
      subject,
      context: createContext(subject, world?.around(subject)),
      found: [] as Violation[],
    }));
    for (const [ofType, some] of groupBy(trials, ({ subject }) => rulesOf(subject.object))) {
      for (const { rule, test } of world ? ofType.joining : ofType.alone) {
        for (const { subject, context, found } of some) {
          if ((rule.stage === "rendered" && !subject.rendered) || test(context) !== true) continue;
          const isIgnored = compileCondition(rule.ignored)(context) === true;
          for (const place of isIgnored && !withIgnored ? [] : findPlaces(rule, context))
            found.push(violationOf(rule, isIgnored ? { ...place, isIgnored } : place));
        }
      }
    }
    return trials.map(({ found }) => found);
  }

  return {
    options,
    covers: (id) => rulesFor(id) !== NO_RULES,
    joins(id) {
      if (rulesFor(id) !== NO_RULES) return true;
      lookedUp ??= selected.flatMap((rule) => relatedTypes(runnable(rule).rule.condition));
      return lookedUp.some((type) => isSameResource(type, id));
    },
    judge: (subject) => violations([subject]).flat(),
    judgeEach: (subjects, withIgnored) => violations(subjects, withIgnored),
    among(members, grouping = ONE_CLUSTER) {
      const world = new World(members, grouping);
      return (some, withIgnored) => {
        if (some[0]) world.moveTo(some[0]);
        return violations(some, withIgnored, world);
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
