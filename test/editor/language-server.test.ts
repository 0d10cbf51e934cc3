import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { stringify } from "yaml";
import type { LanguageService } from "yaml-language-server";
import structure from "../../policies/structure/index.ts";
import { ROOT } from "../cli/karplint.ts";
import { documentOf, startLanguageService } from "../engines/yaml-language-server.ts";
import { edited, pathsIn, sample, samples, withValue, type Loose } from "../model/support.ts";
import { withSchema } from "./support.ts";

const [pool, nodeClass] = [sample("NodePool", "v1"), sample("EC2NodeClass", "v1")];
const NODE = "spec.template.spec";
const CURSOR = "‸";
const structureIds = structure.map(({ id }) => id);

let service: LanguageService;
beforeAll(async () => void (service = await startLanguageService(join(ROOT, "dist"))));

/** Each diagnostic's rule, and the text that it underlines. */
async function marks(source: string | Loose, editor = service) {
  const document = documentOf(typeof source === "string" ? source : stringify(source));
  return (await editor.doValidation(document, false)).map(({ message, range }) => ({
    rule: /^\[([\w-]+)\] /.exec(message)?.[1] ?? message,
    on: document.getText(range),
    message,
  }));
}

const structureMarks = async (source: Loose, editor = service) =>
  (await marks(source, editor)).filter(({ rule }) => structureIds.includes(rule));

function atCursor(text: string) {
  const document = documentOf(text.replace(CURSOR, ""));
  return [document, document.positionAt(text.indexOf(CURSOR))] as const;
}

const completions = async (text: string) => (await service.doComplete(...atCursor(text), false)).items;
const offers = async (text: string) => (await completions(text)).map(({ label }) => label).sort();
const hover = async (text: string) => ((await service.doHover(...atCursor(text)))?.contents as Loose)?.value;

const POOL = "apiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata:\n  name: a\nspec:\n";
const CLASS = "apiVersion: karpenter.k8s.aws/v1\nkind: EC2NodeClass\nmetadata:\n  name: a\nspec:\n";

describe("diagnostics", () => {
  it("mark what examples/editor says, and nothing in the other documents", async () => {
    const [, ...lines] = readFileSync(join(ROOT, "examples/editor/karpenter.yaml"), "utf8").split("\n");
    expect((await marks(lines.join("\n"))).map(({ rule, on }) => `${rule} ${on}`).sort()).toEqual([
      "ami-alias-latest al2023@latest",
      "field-misspelt kmsKeyId",
      "value-invalid WhenUnderutilized",
    ]);
  });

  it.each<[Loose, Record<string, unknown>, string, string, string]>([
    [pool, { "spec.disruption.expireAfter": "99h" }, "old-api-field-pruned", "99h", "spec.template.spec"],
    [pool, { [`${NODE}.weight`]: 1 }, "field-misplaced", "weight", "belongs under spec."],
    [nodeClass, { "spec.user_data": "" }, "field-misspelt", "user_data", "Did you mean userData?"],
    [nodeClass, { "spec.kubelet.extraArgs": "--v=2" }, "field-unknown", "extraArgs", "warning"],
    [pool, { [`${NODE}.nodeClassRef.group`]: undefined }, "field-missing", "nodeClassRef", "group"],
    [nodeClass, { "spec.tags.backup": true }, "value-wrong-type", "true", "quotes"],
    [pool, { [`${NODE}.expireAfter`]: "30d" }, "value-invalid", "30d", "days"],
    [pool, { "spec.weight": 101 }, "value-invalid", "101", "from 1 to 100"],
    [nodeClass, { "spec.kubelet.kubeReserved.disk": "1Gi" }, "value-invalid", "disk", "ephemeral-storage"],
    [nodeClass, { "spec.instanceProfile": "mine" }, "constraint-violated", "mine", "not both"],
    [pool, { [`${NODE}.requirements.2.key`]: "karpenter.sh/a" }, "constraint-violated", "karpenter.sh/a", "reserved"],
  ])("put case %# on the right node", async (base, edits, rule, on, text) => {
    expect(await structureMarks(edited(base, edits))).toEqual([{ rule, on, message: expect.stringContaining(text) }]);
  });

  it("honour karplint/ignore for the named rule alone", async () => {
    const faulty = edited(pool, {
      "spec.weight": 0,
      "spec.later": 1,
      "metadata.annotations": { "karplint/ignore": "field-unknown" },
    });
    expect(await structureMarks(faulty)).toMatchObject([{ rule: "value-invalid" }]);
  });

  it("follow the target release and the configuration", async () => {
    const options = { versions: { karpenter: "1.7.0" }, severities: { "field-unknown": "off" as const } };
    const older = await withSchema(startLanguageService, options);
    const object = edited(sample("NodePool", "v1", "static"), { "spec.later": 1 });
    expect(await marks(object, older)).toMatchObject([{ rule: "field-too-new", on: "replicas" }]);
  });

  it.each(samples)("find no structural fault in a valid $kind $apiVersion", async (object) => {
    expect(await structureMarks(object)).toEqual([]);
  });

  it.each([pool, nodeClass])("pass over a placeholder anywhere in a $kind", { timeout: 120_000 }, async (object) => {
    const forms = ["${VALUE}", "{{ .Values.a }}", "<value>", "$VALUE", "__VALUE__"];
    const texts = pathsIn(object.spec, ["spec"]).map((path, at) =>
      stringify(withValue(object, path, forms[at % forms.length])),
    );
    expect(await structureMarks(texts.join("---\n"))).toEqual([]);
  });

  it("read merge keys", async () => {
    const text = stringify(pool).replace("  weight: 10\n", "  <<: { weight: 10 }\n");
    expect(text).toContain("<<");
    expect(await structureMarks(text)).toEqual([]);
  });

  it.each(["a: 1\n", "- a\n", "", "apiVersion: containerservice.azure.com/v1\nkind: NodePool\nspec: { weight: 0 }\n"])(
    "leave %j alone",
    async (text) => expect(await marks(text)).toEqual([]),
  );
});

describe("completion", () => {
  it("offers each field of the version once, with its description", async () => {
    const items = await completions(`${POOL}  weight: 1\n  disruption:\n    consolidateAfter: 1m\n    ${CURSOR}\n`);
    expect(items.map(({ label }) => label).sort()).toEqual(["budgets", "consolidationPolicy"]);
    expect(JSON.stringify(items.find(({ label }) => label === "budgets"))).toContain("the strictest wins");
    expect(await offers(`${POOL}  weight: 1\n  ${CURSOR}\n`)).toEqual(["disruption", "limits", "replicas", "template"]);
  });

  it.each([
    [
      `${POOL}  disruption:\n    consolidationPolicy: ${CURSOR}\n`,
      ["Balanced", "WhenEmpty", "WhenEmptyOrUnderutilized"],
    ],
    [`${CLASS}  detailedMonitoring: ${CURSOR}\n`, ["false", "true"]],
    [`${CLASS}  kubelet:\n    kubeReserved:\n      cpu: 1m\n      ${CURSOR}\n`, ["ephemeral-storage", "memory", "pid"]],
    [`${CLASS}  role: ${CURSOR}\n`, []],
    [`apiVersion: v1\nkind: ConfigMap\n${CURSOR}\n`, []],
  ])("offers the values in case %#", async (text, expected) => expect(await offers(text)).toEqual(expected));

  it("offers well-known labels as a requirement's key", async () => {
    const labels = await offers(`${POOL}  template:\n    spec:\n      requirements:\n        - key: ${CURSOR}\n`);
    expect(labels).toEqual(expect.arrayContaining(["karpenter.k8s.aws/instance-family", "kubernetes.io/arch"]));
  });

  it("never offers the text that stands for a failure", async () => {
    expect(await offers(`${CLASS}  amiSelectorTerms:\n    - alias: al2023@latest${CURSOR}\n`)).toEqual([]);
  });
});

describe("hover", () => {
  it("gives the description, the default and only the real choices", async () => {
    const text = await hover(`${POOL}  disruption:\n    consolidation${CURSOR}Policy: WhenEmpty\n`);
    expect(text).toContain("Which nodes may be removed or replaced");
    expect(text).toContain('Default: `"WhenEmptyOrUnderutilized"`');
    expect(text.match(/^\* .*/gm)).toHaveLength(3);
  });

  it("does not present suggestions, or what rules look for, as the only values", async () => {
    const text = await hover(
      `${POOL}  template:\n    spec:\n      requirements:\n        - k${CURSOR}ey: kubernetes.io/arch\n`,
    );
    expect(text).toContain("A node label");
    expect(text).not.toMatch(/Allowed Values|\|\|/);
  });

  it("says where a retired field went", async () => {
    expect(await hover(`${POOL}  ttlSeconds${CURSOR}AfterEmpty: 30\n`)).toContain("consolidateAfter");
  });
});
