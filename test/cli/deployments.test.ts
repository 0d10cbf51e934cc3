// With --render, a chart or an overlay is checked as whatever deploys it would render it.
import { expect, it } from "vitest";
import type { Files } from "../../cli/engines/files.ts";
import { describeWith } from "../engines/requirements.ts";
import { yaml } from "../pools/objects.ts";
import { reportIn } from "./karplint.ts";
import { checked, poolWith, SHORT, summarised } from "./repository.ts";

const chart = (folder = "charts/pools", template = poolWith("{{ .Values.life }}"), values = "life: 720h\n") => ({
  [`${folder}/Chart.yaml`]: "apiVersion: v2\nname: pools\nversion: 1.0.0\n",
  [`${folder}/values.yaml`]: values,
  [`${folder}/templates/pool.yaml`]: template,
});
const application = (name: string, spec: object) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "Application",
  metadata: { name },
  spec,
});
const withHelm = (name: string, helm: object) => application(name, { source: { path: "charts/pools", helm } });
const applicationSet = (generator: object, name: string, source: object) =>
  yaml({
    apiVersion: "argoproj.io/v1alpha1",
    kind: "ApplicationSet",
    metadata: { name: "set" },
    spec: { generators: [generator], template: { metadata: { name }, spec: { source } } },
  });
const sourceRef = { kind: "GitRepository", name: "own" };
const release = (spec: object) => ({
  apiVersion: "helm.toolkit.fluxcd.io/v2",
  kind: "HelmRelease",
  metadata: { name: "pools" },
  spec: { chart: { spec: { chart: "./charts/pools", sourceRef } }, ...spec },
});
const sync = (spec: object) =>
  yaml({
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    metadata: { name: "infra" },
    spec: { sourceRef, ...spec },
  });

const rendered = (files: Files, values?: string[]) => checked(files, { render: true, values });
const SHORT_LIFE = "life: 30m\n";

describeWith(["helm", "kustomize"], "--render", () => {
  it.concurrent.each<[string, Files, string[]]>([
    [
      "Applications",
      {
        "apps.yaml": yaml(
          withHelm("file", { valueFiles: ["../../short.yaml"] }),
          withHelm("text", { values: SHORT_LIFE }),
          withHelm("mended", { valueFiles: ["/short.yaml"], valuesObject: { life: "720h" } }),
          withHelm("parameter", { valuesObject: { life: "720h" }, parameters: [{ name: "life", value: "30m" }] }),
          application("sources", {
            sources: [{ ref: "values" }, { path: "charts/pools", helm: { valueFiles: ["$values/short.yaml"] } }],
          }),
        ),
        "short.yaml": SHORT_LIFE,
      },
      ["file", "text", "parameter", "sources"],
    ],
    [
      "an ApplicationSet of a list and of folders",
      {
        "set.yaml": applicationSet(
          {
            matrix: {
              generators: [
                { list: { elements: [{ region: "eu" }, { region: "us" }] } },
                { git: { directories: [{ path: "teams/*" }, { path: "teams/c", exclude: true }] } },
              ],
            },
          },
          "{{ .region }}-{{ .path.basename }}",
          {
            path: "charts/pools",
            helm: { valueFiles: ["/{{ .path.path }}/{{region}}.yaml"], ignoreMissingValueFiles: true },
          },
        ),
        "teams/a/eu.yaml": SHORT_LIFE,
        "teams/b/us.yaml": SHORT_LIFE,
        "teams/c/us.yaml": SHORT_LIFE,
      },
      ["eu-a", "us-b"],
    ],
    [
      "an ApplicationSet of files",
      {
        "set.yaml": applicationSet({ git: { files: [{ path: "config/*.json" }] } }, "{{cluster.name}}", {
          path: "charts/pools",
          helm: { values: "life: {{life}}" },
        }),
        "config/a.json": '{ "cluster": { "name": "a" }, "life": "720h" }',
        "config/b.json": '{ "cluster": { "name": "b" }, "life": "30m" }',
      },
      ["b"],
    ],
    [
      "an application of applications",
      {
        ...chart("apps", yaml(withHelm("pools", { values: "life: {{ .Values.life }}" }))),
        "root.yaml": yaml(application("root", { source: { path: "apps", helm: { values: SHORT_LIFE } } })),
      },
      ["root/pools"],
    ],
    [
      "Flux, through an overlay and its variables",
      {
        "infra/kustomization.yaml": "resources: [release.yaml]",
        "infra/release.yaml": yaml(release({ values: { life: "${LIFE}" } })),
        "clusters/a/sync.yaml": sync({ path: "./infra", postBuild: { substitute: { LIFE: "720h" } } }),
        "clusters/b/sync.yaml": sync({
          path: "./infra",
          postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "settings" }] },
        }),
        "clusters/b/settings.yaml":
          "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: settings }\ndata: { LIFE: 30m }\n",
        "clusters/c/sync.yaml": sync({
          path: "./infra",
          patches: [
            { target: { kind: "HelmRelease" }, patch: "- { op: replace, path: /spec/values/life, value: 30m }" },
          ],
        }),
      },
      ["clusters/b/infra/pools", "clusters/c/infra/pools"],
    ],
    [
      "Flux, with values from a generated ConfigMap",
      {
        "eu/kustomization.yaml":
          "resources: [release.yaml]\nconfigMapGenerator: [{ name: values, files: [values.yaml], options: { disableNameSuffixHash: true } }]",
        "eu/release.yaml": yaml(release({ valuesFrom: [{ kind: "ConfigMap", name: "values" }] })),
        "eu/values.yaml": SHORT_LIFE,
      },
      ["eu/pools"],
    ],
    [
      "helmfile's environments",
      {
        "helmfile.yaml.gotmpl":
          "environments:\n  a: { values: [{ life: 720h }] }\n  b: { values: [b.yaml] }\n---\nreleases:\n  - name: pools\n    chart: ./charts/pools\n    values: [values.yaml.gotmpl]\n",
        "b.yaml": SHORT_LIFE,
        "values.yaml.gotmpl": "life: {{ .Values.life | quote }}\n",
      },
      ["b/pools"],
    ],
    [
      "helm_release",
      {
        "tf/main.tf": `resource "helm_release" "a" {\n  for_each = { long = "720h", short = "30m" }\n  name = each.key\n  chart = "\${path.module}/../charts/pools"\n  values = [yamlencode({ life = each.value, role = aws_iam_role.a.name })]\n}
resource "helm_release" "b" {\n  name = "set"\n  repository = "../charts"\n  chart = "pools"\n  set {\n    name = "life"\n    value = "30m"\n  }\n}\n`,
      },
      ["short", "set"],
    ],
    [
      "the configuration",
      {
        "karplint.yaml":
          "clusters:\n  a: { values: { charts/pools: [] } }\n  b: { values: { charts/pools: [b.yaml] } }\n",
        "b.yaml": SHORT_LIFE,
      },
      ["b"],
    ],
  ])("follows %s", async (_, files, clusters) => {
    const report = await rendered({ ...chart(), ...files });
    expect([summarised(report), report.skipped]).toEqual([[[SHORT, "warning work", ...clusters].join(" ")], []]);
  });

  it("names the cluster of a folder of plain manifests, and ends a cycle", async () => {
    const files = {
      "plain/pool.yaml": poolWith("30m"),
      "plain/again.yaml": sync({ path: "./top" }),
      "top/sync.yaml": sync({ path: "./plain" }),
    };
    expect(summarised(await rendered(files))).toEqual([
      expect.stringMatching(/^expire-after-too-short warning work \S*infra/),
    ]);
  });

  it("names each overlay that shares a finding", async () => {
    const files = {
      "base/kustomization.yaml": "resources: [a.yaml]",
      "base/a.yaml": poolWith("30m"),
      "a/kustomization.yaml": "resources: [../base]",
      "b/kustomization.yaml": "resources: [../base]",
    };
    expect(summarised(await rendered(files))).toEqual([`${SHORT} warning work a b`]);
  });

  it("gives only warnings where values are out of reach, and says so", async () => {
    const report = await rendered({
      ...chart(),
      "a.yaml": yaml(release({ valuesFrom: [{ kind: "Secret", name: "a" }], values: { life: "5m" } })),
    });
    expect(report).toMatchObject({
      exitCode: 0,
      findings: [{ severity: "warning" }],
      skipped: [{ reason: expect.stringContaining("not in the repository") }],
      summary: { readInPart: 1 },
    });
  });

  it("reads no chart outside the repository", async () => {
    const files = {
      ...chart("outside", poolWith("30m")),
      "own/.git/HEAD": "",
      "own/pool.yaml": poolWith("720h"),
      "own/a.yaml": yaml(application("a", { source: { path: "../outside" } })),
    };
    const { findings, summary } = await reportIn(files, ["--render"], "own");
    expect([findings, summary.resources]).toEqual([[], 2]);
  });

  const blanks = poolWith(
    "{{ .Values.life }}",
    '{{ required "a name" .Values.name }}',
    "\n  weight: {{ .Values.weight }}",
  )
    .replace(/ +- \{ key.*\n/, "      {{- range .Values.requirements }}\n        - {{ toJson . }}\n      {{- end }}\n")
    .replace(
      / +nodeClassRef.*\n/,
      "      {{- with .Values.class }}\n      nodeClassRef: {{ toJson . }}\n      {{- end }}\n",
    );

  it("takes the blanks that an installer must fill for unknown", async () => {
    const files = chart("charts/pools", blanks, 'life: ""\nweight: 0\nrequirements: []\n');
    expect(await rendered(files)).toMatchObject({ exitCode: 0, findings: [], summary: { resources: 1 } });
    const deployed = await rendered({ ...files, "a.yaml": yaml(withHelm("a", { values: "name: a" })) });
    expect(summarised(deployed)).toContain("field-missing error a a");
  });

  it("gives a values file to the chart that it lies in or names", async () => {
    const files = {
      ...chart("a", poolWith("{{ .Values.life }}", "a")),
      ...chart("b", poolWith("{{ .Values.life }}", "b")),
      "a/short.yaml": SHORT_LIFE,
      "short.yaml": SHORT_LIFE,
    };
    const names = async (value: string) =>
      (await rendered(files, [value])).findings.map(({ resource }) => resource.name);
    expect(await Promise.all(["a/short.yaml", "b=short.yaml", "short.yaml"].map(names))).toEqual([
      ["a"],
      ["b"],
      ["a", "b"],
    ]);
  });

  it("renders a chart without the dependencies that it would have to download", async () => {
    const dependencies = [
      { name: "far", version: "1.0.0", repository: "https://example.invalid" },
      { name: "near", version: "1.0.0", repository: "file://../near" },
    ];
    const own = {
      "c/Chart.yaml": yaml({ apiVersion: "v2", name: "c", version: "1.0.0", dependencies }),
      "c/values.yaml": "near: { life: 30m } # for karpenter",
    };
    const report = await checked(
      { ...chart("near"), "near/Chart.yaml": "apiVersion: v2\nname: near\nversion: 1.0.0\n", ...own },
      { render: true },
      ["c"],
    );
    expect(report).toMatchObject({
      findings: [{ rule: SHORT, file: "near/templates/pool.yaml" }],
      skipped: [{ failed: false, reason: expect.stringContaining("without far") }],
    });
  });

  it("is not failed by a chart that has nothing to do with Karpenter", async () => {
    expect(await rendered({ ...chart(), ...chart("web", "{{ broken") })).toMatchObject({
      exitCode: 0,
      skipped: [{ file: "web/Chart.yaml", unrelated: true }],
    });
  });
});
