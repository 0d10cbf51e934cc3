import type { Random } from "../../differential/generate/random.ts";
import { maybeFault, type Draft } from "./draft.ts";
import { POOLS } from "./karpenter.ts";

export interface App {
  readonly name: string;
  readonly namespace: string;
}

const SETTINGS = ["LOG_LEVEL", "REGION", "QUEUE_URL", "CACHE_HOST", "TIMEOUT", "POOL_SIZE", "TRACING", "FEATURES"];

const selectorOf = ({ name }: App) => ({ "app.kubernetes.io/name": name });
const labelsOf = (app: App) => ({ ...selectorOf(app), "app.kubernetes.io/part-of": app.namespace });

function draft(app: App, apiVersion: string, kind: string, body: object, fault?: string): Draft {
  return { fault, object: { apiVersion, kind, metadata: { ...app, labels: labelsOf(app) }, ...body } };
}

function container(random: Random, name: string, serves: boolean) {
  const memory = random.pick(["128Mi", "256Mi", "512Mi", "1Gi", "2Gi", "4Gi", "8Gi"]);
  const probe = (path: string) => ({ httpGet: { path, port: "http" }, periodSeconds: 10 });
  return {
    name,
    image: `registry.example.com/${name}:1.${random.below(40)}.${random.below(10)}`,
    env: random.sample(SETTINGS, random.below(6)).map((key) => ({ name: key, value: `v${random.below(1000)}` })),
    resources: {
      requests: { cpu: random.pick(["50m", "100m", "250m", "500m", "1", "2"]), memory },
      limits: { memory },
    },
    ...(serves && {
      ports: [{ name: "http", containerPort: 8080 }],
      readinessProbe: probe("/ready"),
      livenessProbe: probe("/live"),
    }),
  };
}

function podOf(random: Random, app: App, serves: boolean) {
  const fault = maybeFault(random, "do-not-disrupt-value-ignored", "pod-selects-removed-label");
  const pool = random.percent(40) ? random.pick(POOLS) : undefined;
  const zones = { maxSkew: 1, topologyKey: "topology.kubernetes.io/zone", whenUnsatisfiable: "ScheduleAnyway" };
  const onDemand = { key: "karpenter.sh/capacity-type", operator: "In", values: ["on-demand"] };
  const required = { nodeSelectorTerms: [{ matchExpressions: [onDemand] }] };
  const protection = fault === "do-not-disrupt-value-ignored" ? "yes" : !serves && random.percent(30) && "true";
  const template = {
    metadata: {
      labels: labelsOf(app),
      annotations: protection ? { "karpenter.sh/do-not-disrupt": protection } : { "prometheus.io/scrape": "true" },
    },
    spec: {
      serviceAccountName: app.name,
      restartPolicy: serves ? undefined : "Never",
      terminationGracePeriodSeconds: random.pick([undefined, 30, 60, 120]),
      nodeSelector:
        fault === "pod-selects-removed-label"
          ? { "karpenter.sh/provisioner-name": "default" }
          : pool && { "example.com/pool": pool.name },
      tolerations: pool?.isDedicated
        ? [{ key: "example.com/dedicated", operator: "Equal", value: pool.name, effect: "NoSchedule" }]
        : undefined,
      affinity: random.percent(15)
        ? { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } }
        : undefined,
      topologySpreadConstraints:
        serves && random.percent(40) ? [{ ...zones, labelSelector: { matchLabels: selectorOf(app) } }] : undefined,
      containers: [
        container(random, app.name, serves),
        ...(random.percent(25) ? [container(random, "proxy", false)] : []),
      ],
    },
  };
  return { template, fault };
}

function server(random: Random, app: App, kind: "Deployment" | "StatefulSet"): Draft[] {
  const { template, fault } = podOf(random, app, true);
  const selector = { matchLabels: selectorOf(app) };
  const storage = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "50Gi" } } };
  const state = { serviceName: app.name, volumeClaimTemplates: [{ metadata: { name: "data" }, spec: storage }] };
  const spec = { replicas: 2 + random.below(5), selector, template, ...(kind === "StatefulSet" && state) };
  const ports = [{ name: "http", port: 80, targetPort: "http" }];
  const blocks = maybeFault(random, "pdb-never-allows-eviction");
  const budget = { spec: { maxUnavailable: blocks ? 0 : 1, selector } };
  return [
    draft(app, "apps/v1", kind, { spec }, fault),
    draft(app, "v1", "Service", { spec: { selector: selectorOf(app), ports } }),
    ...(random.percent(50) ? [draft(app, "policy/v1", "PodDisruptionBudget", budget, blocks)] : []),
  ];
}

function task(random: Random, app: App, kind: "Job" | "CronJob" | "Pod"): Draft {
  const { template, fault } = podOf(random, app, false);
  if (kind === "Pod") {
    return draft(app, "v1", kind, { metadata: { ...app, ...template.metadata }, spec: template.spec }, fault);
  }
  const job = { spec: { backoffLimit: 2, template } };
  const schedule = `${random.below(60)} ${random.below(24)} * * *`;
  return draft(app, "batch/v1", kind, kind === "Job" ? job : { spec: { schedule, jobTemplate: job } }, fault);
}

/** One application: a workload, and what usually stands beside it. */
export function application(random: Random, app: App): Draft[] {
  const main = random.weighted(
    [62, () => server(random, app, "Deployment")],
    [10, () => server(random, app, "StatefulSet")],
    [14, () => [task(random, app, "CronJob")]],
    [9, () => [task(random, app, "Job")]],
    [5, () => [task(random, app, "Pod")]],
  );
  const settings = random.sample(SETTINGS, 3 + random.below(5)).map((key) => [key, `v${random.below(1000)}`]);
  return random.percent(50) ? [...main, draft(app, "v1", "ConfigMap", { data: Object.fromEntries(settings) })] : main;
}
