import { describe, expect, it } from "vitest";
import { withFiles } from "../../cli/engines/files.ts";
import { gatekeeper, type Review, reviewInGatekeeper } from "../../cli/engines/gatekeeper.ts";
import { type Match, matches } from "../../cli/engines/gatekeeper/review.ts";
import { gator } from "../../cli/engines/gator.ts";
import { describeWith } from "./requirements.ts";
import { findings, kustomized, message, pool, runOn } from "./sample-pack.ts";

const header =
  "package paused\nimport future.keywords.contains\nimport future.keywords.if\nimport future.keywords.in\n";
const violation = (condition: string, msg = `"${message}"`) =>
  `${header}violation contains {"msg": ${msg}} if { ${condition} }\n`;
const rego = violation("input.review.object.spec.paused");
const importing = (path: string) => rego.replace(header, `${header}import ${path}\n`);

interface Options {
  kind?: string;
  name?: string;
  target?: object;
  schema?: object;
  constraintName?: string;
  spec?: object;
}

function template({ kind = "Paused", name = kind.toLowerCase(), target, schema }: Options = {}) {
  return {
    apiVersion: "templates.gatekeeper.sh/v1",
    kind: "ConstraintTemplate",
    metadata: { name },
    spec: {
      crd: { spec: { names: { kind }, validation: schema && { openAPIV3Schema: schema } } },
      targets: [{ target: "admission.k8s.gatekeeper.sh", rego, ...target }],
    },
  };
}

function constraint({ kind = "Paused", constraintName = "paused", spec }: Options = {}) {
  const match = { kinds: [{ apiGroups: ["karpenter.sh"], kinds: ["NodePool"] }] };
  return {
    apiVersion: "constraints.gatekeeper.sh/v1beta1",
    kind,
    metadata: { name: constraintName },
    spec: { enforcementAction: "warn", match, ...spec },
  };
}

const packOf = (templates: object[], constraints: object[]) => ({
  ...kustomized("gatekeeper/templates", templates),
  ...kustomized("gatekeeper/constraints", constraints),
});
const pack = (options?: Options) => packOf([template(options)], [constraint(options)]);
const limit = { type: "object", properties: { limit: { type: "integer", default: 3 } } };

for (const engine of [gatekeeper, gator]) {
  describeWith(engine.binaries, engine.name, () => {
    it("reports violations", async () => expect(await runOn(engine, pack())).toEqual(findings));

    it("reviews only the kinds that a constraint matches, with no operation", async () => {
      const found = await runOn(engine, pack({ target: { rego: violation('input.review.operation == ""') } }));
      expect(found.map(({ index }) => index).sort()).toEqual([0, 1]);
    });

    it("applies a default only when the constraint has parameters", async () => {
      const target = { rego: violation("input.review.object.spec.paused; input.parameters.limit == 3") };
      expect(await runOn(engine, pack({ target, schema: limit, spec: { parameters: {} } }))).toEqual(findings);
      expect(await runOn(engine, pack({ target, schema: limit }))).toEqual([]);
    });

    it("accepts the longest names", async () => {
      expect(await runOn(engine, pack({ kind: "K".repeat(59), constraintName: "c".repeat(63) }))).toEqual(findings);
    });
  });
}

describeWith(gatekeeper.binaries, "Gatekeeper's restrictions", () => {
  it.each([
    ["import rego.v1", rego.replace(header, "package paused\nimport rego.v1\n"), "may not import rego.v1"],
    ["an import of input", importing("input.review"), "may not import input.review"],
    ["an import of the inventory", importing("data.inventory"), "may not import data.inventory"],
    ["bare data", violation('object.get(data, "inventory", {})'), "may not refer to data."],
    ["its own package", `${violation("data.paused.on")}on := true`, "may not refer to data.paused.on"],
    ["data inside a reference", violation("data.inventory[data.key]"), "may not refer to data.key"],
    ["a lib's function by full path", violation("data.lib.h.f(1) == 1"), "may not refer to data.lib.h.f"],
    ["no violation rule", rego.replace("violation", "deny"), "no violation rule"],
    ["violations that are strings", `${header}violation contains "text" if input.never`, "rego_type_error"],
    ["a violation that is not a set", `${header}violation := input.never`, "did not give a set"],
    ["a message that is not a string", violation("true", "7"), "not one line"],
    ["v1 syntax without imports", rego.replace(header, "package paused\n"), "rego_parse_error"],
    ["a template string", violation("true", '$"[paused] {input.review.name}"'), /template.string/i],
    ["a built-in newer than OPA 1.10", violation("array.flatten([])"), "undefined function array.flatten"],
    ["http.send", violation("input.never; http.send({})"), "undefined function http.send"],
    ["a conflict at run time", `${violation("f(1)")}f(_) := 1\nf(_) := 2`, "eval_conflict_error"],
  ])("refuses Rego with %s", async (_, text, error) => {
    await expect(runOn(gatekeeper, pack({ target: { rego: text } }))).rejects.toThrow(error);
  });

  it.each([
    ["a lib outside lib.*", pack({ target: { libs: ["package lib"] } }), '"libs"'],
    ["another target", pack({ target: { target: "other" } }), "/target must be equal"],
    ["a name that is not the kind", pack({ name: "other" }), "in lower case"],
    ["a kind of 60 characters", pack({ kind: "K".repeat(60) }), "more than 59"],
    ["a constraint name of 64 characters", pack({ constraintName: "c".repeat(64) }), "more than 63"],
    ["a schema with no type", pack({ schema: { properties: {} } }), "parameters has no type"],
    [
      "a parameter with no type",
      pack({ schema: { type: "object", properties: { a: {} } } }),
      "parameters.a has no type",
    ],
    ["a parameter of the wrong type", pack({ schema: limit, spec: { parameters: { limit: "3" } } }), "must be integer"],
    ["an unknown parameter", pack({ schema: limit, spec: { parameters: { other: 1 } } }), '"other"'],
    ["an unknown action", pack({ spec: { enforcementAction: "audit" } }), "/enforcementAction"],
    ["a template with no constraint", packOf([template()], []), "has no constraint"],
    ["a constraint with no template", packOf([], [constraint()]), "No template defines"],
    ["a template given twice", packOf([template(), template()], [constraint()]), "share a name"],
    [
      "templates that share a package",
      packOf([template(), template({ kind: "Other" })], [constraint(), constraint({ kind: "Other" })]),
      "package of its own",
    ],
  ])("refuses %s", (_, files, error) => expect(runOn(gatekeeper, files)).rejects.toThrow(error));

  it("reads the syntax tree, so that text and comments may say anything", async () => {
    const text = `${rego}# import rego.v1\nnote := {"type": "ref", "value": ["data"], "text": "data.x http.send"}`;
    expect(await runOn(gatekeeper, pack({ target: { rego: text } }))).toEqual(findings);
  });
});

describeWith(gatekeeper.binaries, "reviewInGatekeeper", () => {
  it("gives a template the operation, both objects and the inventory", async () => {
    const seen = `json.marshal([
      input.review.operation, input.review.object.spec.v, object.get(input.review, ["oldObject", "spec", "v"], null),
      data.inventory.cluster["karpenter.sh/v1"].NodePool.a.spec.v,
      data.inventory.namespace.team["karpenter.sh/v1"].NodePool.b.spec.v,
    ])`;
    const files = pack({ target: { rego: violation("true", `concat("", ["[seen] ", ${seen}])`) } });
    const [oldObject, object] = [pool("p", { v: 1 }), pool("p", { v: 2 })];
    const reviews: Review[] = [
      { operation: "CREATE", object },
      { operation: "UPDATE", object, oldObject },
      { operation: "DELETE", oldObject },
    ];
    const inventory = [pool("a", { v: 3 }), pool("b", { v: 4 }, "team")];
    const { findings } = await withFiles(files, (distDir) => reviewInGatekeeper(distDir, reviews, inventory));
    expect(findings).toMatchObject([
      { index: 0, message: '[seen] ["CREATE",2,null,3,4]' },
      { index: 1, message: '[seen] ["UPDATE",2,1,3,4]' },
      { index: 2, message: '[seen] ["DELETE",1,1,3,4]' },
    ]);
  });
});

describe("a constraint's match", () => {
  it.each<[Match, string | undefined, boolean]>([
    [{}, undefined, true],
    [{ kinds: [{ apiGroups: [""], kinds: ["NodePool"] }] }, undefined, false],
    [{ kinds: [{ apiGroups: ["*"], kinds: ["NodePool"] }] }, undefined, true],
    [{ scope: "Namespaced" }, undefined, false],
    [{ scope: "Cluster" }, "team", false],
    [{ namespaces: ["team"] }, "other", false],
    [{ namespaces: ["team"] }, undefined, true],
    [{ namespaces: ["*-system"] }, "kube-system", true],
    [{ excludedNamespaces: ["kube-*"] }, "kube-system", false],
    [{ excludedNamespaces: ["kube"] }, "kube-system", true],
  ])("%j on a NodePool in %s is %s", (match, namespace, expected) => {
    expect(matches(match, { operation: "", object: pool("a", {}, namespace) })).toBe(expected);
  });
});
