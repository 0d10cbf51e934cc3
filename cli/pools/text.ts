import type { Budgets, Disruption, Mechanism } from "../../karpenter/disruption/mechanisms.ts";
import { listed } from "../../karpenter/problem.ts";
import { describeAmount, MI } from "../../karpenter/scheduling/amounts.ts";
import { taintText } from "../../karpenter/scheduling/taints.ts";
import { resourceLabel, subjectLabel } from "../check/report.ts";
import { printable, type Paint } from "../terminal.ts";
import { count } from "../wording.ts";
import { calendarLines } from "./calendar.ts";
import type { Fit, Located, Overview, PoolOverview, PoolStatus, Range, Tenant, Unplaced } from "./overview.ts";

const LABEL_WIDTH = 16;
const MOST_FAMILIES = 16;
const MOST_WORKLOADS = 8;
const MOST_REASONS = 8;
const NOT_KNOWN = "not known: a value is a placeholder, or cannot be read";

function describeSeconds(total: number): string {
  const parts = [
    [Math.floor(total / 86400), "d"],
    [Math.floor(total / 3600) % 24, "h"],
    [Math.floor(total / 60) % 60, "m"],
    [total % 60, "s"],
  ] as const;
  return parts.flatMap(([amount, unit]) => (amount > 0 ? `${amount}${unit}` : [])).join(" ") || "0s";
}

function describeRange({ min, max }: Range, show: (amount: number) => string): string {
  return min === max ? show(min) : `${show(min)} to ${show(max)}`;
}

function typeLines({ instanceTypes: types }: PoolOverview): string[] {
  if (!types) return ["not known, because this NodePool does not use EC2"];
  const { cpu, memoryMiB, families, architectures, exact, unknown } = types;
  const strangers = unknown.length > 0 ? [`Not counted, because karplint does not know them: ${listed(unknown)}`] : [];
  if (!cpu || !memoryMiB)
    return [unknown.length > 0 ? "none that karplint knows" : "NONE: the NodePool launches no nodes", ...strangers];
  const memory = describeRange(memoryMiB, (amount) => describeAmount("memory", amount * MI));
  return [
    `${exact ? "" : "at most "}${types.count} in ${families.length} ${families.length === 1 ? "family" : "families"}: ${listed(families, MOST_FAMILIES)}`,
    `${describeRange(cpu, String)} vCPUs, ${memory} of memory, ${architectures.join(" and ")}`,
    ...strangers,
    ...(exact ? [] : ["One or more requirements cannot be read, and are not counted"]),
  ];
}

function workloadLines(workloads: readonly Tenant[]): string[] {
  const isDaemon = ({ resource }: Tenant): boolean => resource.kind === "DaemonSet";
  const having = (wanted: Fit): Tenant[] => workloads.filter(({ fit }) => fit === wanted);
  const groups = [
    ["Can run here", having("fits").filter((each) => !isDaemon(each))],
    ["DaemonSets", having("fits").filter(isDaemon)],
    ["May run here", having("maybe")],
    ["Fit no instance type", having("no-instance-type")],
  ] as const;
  const lines = groups
    .filter(([, group]) => group.length > 0)
    .map(
      ([title, group]) =>
        `${title} (${group.length}): ${listed(
          group.map(({ resource }) => resourceLabel(resource)),
          MOST_WORKLOADS,
        )}`,
    );
  return lines.length > 0 ? lines : ["none in the input can run here"];
}

function describe({ enabled }: Pick<Mechanism, "enabled">, ifOn: string, ifOff: string): string[] {
  return [enabled === null ? NOT_KNOWN : enabled ? ifOn : ifOff];
}

const POLICIES = new Map([
  ["WhenEmpty", "empty nodes only"],
  ["Balanced", "empty nodes, and underutilized ones if that saves enough"],
]);

function disruptionRows(disruption: Disruption): [string, string[]][] {
  const { consolidation, drift, expiry, spotInterruption, terminationGracePeriod: grace, doNotDisrupt } = disruption;
  const { policy, afterSeconds } = consolidation;
  const which = policy === null ? "on" : (POLICIES.get(policy) ?? "empty and underutilized nodes");
  const delay =
    afterSeconds === null
      ? ""
      : afterSeconds === 0
        ? ", with no delay"
        : `, after ${describeSeconds(afterSeconds)} with no pod added or removed`;
  const bound = expiry.limitedByBudgets ? "when the budgets allow it" : "at any time: budgets do not apply";
  const held = ["stopped by the do-not-disrupt annotation on every node"];
  const gate = drift.enabled === null ? ", if the Drift feature gate is on" : "";
  return [
    ["Consolidation", doNotDisrupt ? held : describe(consolidation, which + delay, "off")],
    ["Drift", doNotDisrupt ? held : [`when the NodePool, its node class or the selected AMI changes${gate}`]],
    ["Expiry", describe(expiry, `${describeSeconds(expiry.afterSeconds ?? 0)} after launch, ${bound}`, "never")],
    ["Spot", describe(spotInterruption, "AWS can take the node back at any time: budgets do not apply", "not used")],
    [
      "Grace period",
      describe(
        grace,
        `${describeSeconds(grace.seconds ?? 0)} after a drain starts, pods are deleted, even with a PDB or do-not-disrupt`,
        "none: a PDB or do-not-disrupt can block a drain forever",
      ),
    ],
  ];
}

const WITHOUT_WEEKS: Partial<Record<Budgets["state"], string>> = {
  invalid: "a budget is invalid, so the NodePool is rejected or allows no disruption. Run karplint check",
  unknown: NOT_KNOWN,
  unsupported: "none in this version of Karpenter",
};

function budgetLines({ state, weeks }: Budgets, paint: Paint): string[] {
  const instead = WITHOUT_WEEKS[state];
  if (instead !== undefined) return [instead];
  const hasGap = weeks.some(({ unlimitedMinutes }) => unlimitedMinutes > 0);
  return [
    ...(state === "default" ? ["None is set, so the default applies"] : []),
    ...calendarLines(weeks, paint),
    ...(hasGap ? ["A budget is a limit, not a maintenance window. When no budget is active, there is no limit"] : []),
  ];
}

function classLine({ nodeClass, provider }: PoolOverview): string {
  if (!nodeClass) return "not known";
  if (provider === "auto-mode") return `${nodeClass.name} (EKS Auto Mode)`;
  return provider === "other" || nodeClass.found ? nodeClass.name : `${nodeClass.name} (not found in the input)`;
}

/** A row for each that is set, and always one for the limits. */
function settingRows({ limits, taints, weight, replicas }: PoolOverview): [string, string[]][] {
  const rows: [string, string | false][] = [
    ["Replicas", replicas !== null && `${replicas}: the NodePool is static, and launches no node for a pod`],
    [
      "Limits",
      Object.entries(limits)
        .map((entry) => entry.join(" "))
        .join(", ") || "none",
    ],
    ["Taints", taints.map(taintText).join(", ")],
    ["Weight", weight !== null && String(weight)],
  ];
  return rows.flatMap(([label, line]) => (line ? [[label, [line]]] : []));
}

const PROBLEMS: Readonly<Record<PoolStatus["problems"][number]["kind"], string>> = {
  "not-ready": "NOT READY",
  "at-limit": "AT ITS LIMIT",
  "launches-fail": "LAUNCHES FAIL",
  "node-held": "NODE HELD",
};

function capped(lines: readonly string[]): string[] {
  const rest = lines.length - MOST_REASONS;
  return [...lines.slice(0, MOST_REASONS), ...(rest > 0 ? [`and ${rest} more`] : [])];
}

function statusRows({ status }: PoolOverview): [string, string[]][] {
  if (!status) return [];
  const lines = status.problems.map(({ kind, reason }) => `${PROBLEMS[kind]}: ${reason}`);
  const calm = status.ready ? "ready" : "not settled yet";
  return [["Status", lines.length > 0 ? capped(lines) : [calm]]];
}

function labelOf({ resource, cluster }: Located): string {
  return printable(subjectLabel({ resource, clusters: cluster === null ? [] : [cluster] }));
}

function* unplacedLines(unplaced: Unplaced, paint: Paint): Iterable<string> {
  const { file, line, reasons, mayRunElsewhere } = unplaced;
  yield `  ${labelOf(unplaced)}  ${paint("dim", printable(`${file}:${line}`))}`;
  const lines = [
    ...new Set(
      reasons.map(({ cause, reason }) =>
        cause === "ignored" ? `Karpenter ignores these pods, because ${reason}` : reason,
      ),
    ),
  ];
  const elsewhere = mayRunElsewhere ? ["Other nodes may take these pods"] : [];
  yield* [...capped(lines), ...elsewhere].map((each) => `    ${printable(each)}`);
}

function* poolLines(pool: PoolOverview, paint: Paint): Iterable<string> {
  yield `${paint("bold", labelOf(pool))}  ${paint("dim", printable(`${pool.file}:${pool.line}`))}`;
  const rows: [string, string[]][] = [
    ...statusRows(pool),
    ["Node class", [classLine(pool)]],
    ["Instance types", typeLines(pool)],
    ["Capacity", [pool.capacityTypes ? pool.capacityTypes.join(", ") || "none" : NOT_KNOWN]],
    ...settingRows(pool),
    ["Workloads", workloadLines(pool.workloads)],
    ...disruptionRows(pool.disruption),
  ];
  const shown = rows.map(([label, lines]) => [label, lines.map(printable)] as const);
  for (const [label, lines] of [...shown, ["Budgets", budgetLines(pool.disruption.budgets, paint)] as const]) {
    yield* lines.map((line, index) => `  ${paint("cyan", (index === 0 ? label : "").padEnd(LABEL_WIDTH))}${line}`);
  }
}

export function* text({ pools, unplaced, skipped, summary }: Overview, paint: Paint): Iterable<string> {
  for (const pool of pools) yield `${[...poolLines(pool, paint)].join("\n")}\n\n`;
  if (unplaced.length > 0) yield `${paint("bold", "No NodePool launches a node for")}\n`;
  for (const each of unplaced) yield `${[...unplacedLines(each, paint)].join("\n")}\n\n`;
  for (const { file, reason } of skipped.filter(({ unrelated }) => !unrelated))
    yield `${printable(`Skipped ${file}: ${reason}`)}\n`;
  yield `${count(summary.pools, "pool")} among ${count(summary.resources, "resource")} in ${count(summary.files, "file")}.\n`;
}
