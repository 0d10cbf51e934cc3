// Lays a pool's budgets over a week.
import type { Reason, TimedBudget } from "./budgets.ts";
import { describeMinute, MINUTES_PER_DAY } from "./cron.ts";

export interface Week {
  readonly reason: Reason | "Expired";
  readonly unlimitedMinutes: number;
  /** They cover each day from Monday to Sunday, in order. */
  readonly windows: readonly Window[];
  /** Budgets that go by the date, so that no one week shows them. They only ever tighten the windows. */
  readonly byDate: readonly { readonly nodes: string; readonly schedule: string; readonly duration: string }[];
}

export interface Window {
  readonly day: string;
  /** In UTC. `to` is not part of the window, and is `24:00` at the end of a day. */
  readonly from: string;
  readonly to: string;
  readonly limit: "none" | "capped" | "blocked";
  /** With `capped`, a percentage, a count or both. The lower applies. */
  readonly nodes: readonly string[];
}

/** Cron counts from Sunday. */
const FROM_MONDAY = [1, 2, 3, 4, 5, 6, 0];

function clock(minuteOfDay: number): string {
  return minuteOfDay === MINUTES_PER_DAY ? "24:00" : describeMinute(minuteOfDay).slice(4);
}

export function minuteOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** Which of a percentage and a count is lower depends on the size of the pool. */
function limitOf(active: readonly TimedBudget[]): Pick<Window, "limit" | "nodes"> {
  if (active.some(({ isZero }) => isZero)) return { limit: "blocked", nodes: [] };
  const lowestFirst = active.map(({ nodes }) => nodes).sort((left, right) => parseInt(left) - parseInt(right));
  const nodes = [true, false].flatMap((isShare) => lowestFirst.find((each) => each.endsWith("%") === isShare) ?? []);
  return { limit: nodes.length > 0 ? "capped" : "none", nodes };
}

function windowsOf(budgets: readonly TimedBudget[], weekday: number): Window[] {
  const midnight = weekday * MINUTES_PER_DAY;
  const starts: Omit<Window, "to">[] = [];
  for (let now = midnight; now < midnight + MINUTES_PER_DAY; now++) {
    if (now > midnight && budgets.every(({ active }) => active?.[now] === active?.[now - 1])) continue;
    const { limit, nodes } = limitOf(budgets.filter(({ active }) => active?.[now]));
    const last = starts.at(-1);
    if (last?.limit === limit && last.nodes.join() === nodes.join()) continue;
    starts.push({ day: describeMinute(now).slice(0, 3), from: clock(now - midnight), limit, nodes });
  }
  return starts.map(({ day, from, ...limit }, index) => ({
    day,
    from,
    to: starts[index + 1]?.from ?? clock(MINUTES_PER_DAY),
    ...limit,
  }));
}

export function weekOf(all: readonly TimedBudget[], reason: Week["reason"]): Week {
  // The releases whose budgets limit expiry have no reasons.
  const budgets = all.filter(({ reasons }) => reason === "Expired" || reasons.includes(reason));
  const windows = FROM_MONDAY.flatMap((weekday) => windowsOf(budgets, weekday));
  return {
    reason,
    unlimitedMinutes: windows.reduce(
      (sum, { limit, from, to }) => sum + (limit === "none" ? minuteOf(to) - minuteOf(from) : 0),
      0,
    ),
    windows,
    byDate: budgets
      .filter(({ active }) => !active)
      .map(({ nodes, schedule = "", duration }) => ({ nodes, schedule, duration: duration?.text ?? "" })),
  };
}
