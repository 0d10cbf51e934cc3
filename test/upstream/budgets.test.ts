// The weeks that `karplint pools` draws, against the number of nodes that Karpenter lets itself disrupt.
import { expect, it } from "vitest";
import { REASONS } from "../../karpenter/disruption/budgets.ts";
import { nodesAtATime } from "../../karpenter/disruption/pace.ts";
import { minuteOf, weekOf } from "../../karpenter/disruption/weeks.ts";
import { readBudgets } from "../../policies/lib/disruption/budget-calendar.ts";
import type { Random } from "../differential/generate/random.ts";
import { judged } from "./judge.ts";

const DAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

function randomBudgets(random: Random) {
  const field = (bound: number, ...words: string[]) => {
    const [low, high] = [random.below(bound), random.below(bound)].sort((left, right) => left - right);
    return random.pick([
      "*",
      `${low}`,
      `${low}`,
      `${low}-${high}`,
      `${low},${high}`,
      `*/${1 + high!}`,
      `${low}/${1 + high!}`,
      ...words,
    ]);
  };
  const schedule = () =>
    random.percent(10)
      ? random.pick(["@hourly", "@daily", "@midnight", "@weekly"])
      : `${field(60, "0", "0")} ${field(24)} * * ${field(7, "mon-fri", "SAT,sun", "?")}`;
  const budgets = random.several(1, 3, () => ({
    nodes: random.pick(["0", "1", "5", "0%", "10%", "35%", "100%"]),
    ...(random.percent(75) && {
      schedule: schedule(),
      duration: random.pick(["1m", "30m", "1h30m", "8h", "16h", "60h"]),
    }),
    ...(random.percent(35) && { reasons: random.sample(REASONS, 1 + random.below(2)) }),
  }));
  // Half of the times are on the hour or a minute before it, where windows open and close.
  const minute = () => (random.percent(50) ? random.below(7 * 24) * 60 - random.below(2) : random.below(7 * 24 * 60));
  const times = random.several(12, 12, () => new Date(Date.UTC(2026, 5, 7, 0, minute(), 30)).toISOString());
  return {
    pool: { spec: { disruption: { budgets } } },
    nodes: 1 + random.below(60),
    reason: random.pick(REASONS),
    times,
  };
}

it("allows as many disruptions as Karpenter does", () => {
  for (const { asked, verdict } of judged<ReturnType<typeof randomBudgets>, number[]>("budgets", 3000, randomBudgets)) {
    const { windows } = weekOf(readBudgets(asked.pool.spec.disruption.budgets)!, asked.reason);
    const allowed = asked.times.map((time) => {
      const [today, now] = [DAYS[new Date(time).getUTCDay()], minuteOf(time.slice(11, 16))];
      const window = windows.find(({ day, to }) => day === today && now < minuteOf(to))!;
      return nodesAtATime(window, asked.nodes);
    });
    expect(allowed, JSON.stringify(asked)).toEqual(verdict);
  }
});
