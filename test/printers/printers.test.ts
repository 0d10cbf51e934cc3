// One expression, and its text in each language. The conformance and differential suites run such text in the engines.
import { expect, it } from "vitest";
import { any, kind, model, not, related, type Condition } from "../../codegen/dsl/index.ts";
import { RESOURCE } from "../../codegen/ir/nodes.ts";
import { code, printed } from "./print.ts";

const example = { apiVersion: "example.com/v1", namespaced: false };
const teams = kind({ ...example, kind: "Team", plural: "teams", model: model.object({ name: model.string() }) });
const widgets = kind({
  ...example,
  kind: "Widget",
  plural: "widgets",
  model: model.object({
    name: model.string(),
    owner: model.string(),
    size: model.integer(),
    replicas: model.integer({ default: 1 }),
    tags: model.list(model.string()),
    labels: model.map(model.string()),
  }),
});
const { name, owner, size, replicas, tags, labels } = widgets.open(RESOURCE);

const expectPrinted = (condition: Condition) => expect(printed(condition, widgets));

/** The schema of an object that has this field. `properties` alone would accept one without it. */
const having = (key: string, value: object) => ({ type: "object", required: [key], properties: { [key]: value } });
const notNull = { not: { type: "null" } };

it("takes a null field for an absent one", () => {
  expectPrinted(name.isAbsent()).toEqual({
    rego: code`
      not _rule_name
      _rule_name if {
        input.name != null
      }`,
    cel: code`
      name: has(object.name) ? object.name : null
      !(variables.name != null)`,
    jmespath: code`fault: [!(request.object.name != \`null\`)]`,
    schema: { not: having("name", notNull) },
  });
});

it("keeps the test of the type inside a negation, which is then true of a missing or wrong-typed value", () => {
  expectPrinted(not(size.greaterThan(3))).toEqual({
    rego: code`
      not _rule_size
      _rule_size if {
        is_number(input.size)
        input.size > 3
      }`,
    cel: code`
      size: has(object.size) ? object.size : null
      !((type(variables.size) == int || type(variables.size) == double) && double(variables.size) > 3.0)`,
    // An ordering of anything but numbers is null.
    jmespath: code`fault: [!((request.object.size > \`3\`) == \`true\`)]`,
    schema: { not: having("size", { type: "number", exclusiveMinimum: 3 }) },
  });
});

it("prints alternatives, which in Rego are the bodies of one helper", () => {
  expectPrinted(any(name.equals("a"), owner.equals("b"))).toEqual({
    rego: code`
      _rule_name
      _rule_name if {
        input.name == "a"
      }
      _rule_name if {
        input.owner == "b"
      }`,
    cel: code`
      name: has(object.name) ? object.name : null
      owner: has(object.owner) ? object.owner : null
      variables.name == 'a' || variables.owner == 'b'`,
    jmespath: code`fault: [(request.object.name == 'a' || request.object.owner == 'b')]`,
    schema: { anyOf: [having("name", { const: "a" }), having("owner", { const: "b" })] },
  });
});

it("quotes a key that is no identifier", () => {
  expectPrinted(labels.has("example.com/team")).toEqual({
    rego: code`input.labels["example.com/team"] != null`,
    cel: code`
      team: has(object.labels) && type(object.labels) == map && 'example.com/team' in object.labels
        ? object.labels['example.com/team']
        : null
      variables.team != null`,
    jmespath: code`fault: [request.object.labels."example.com/team" != \`null\`]`,
    schema: having("labels", having("example.com/team", notNull)),
  });
});

it("loops over a list, and over nothing else", () => {
  expectPrinted(tags.some((tag) => tag.startsWith("gpu"))).toEqual({
    rego: code`
      is_array(input.tags)
      some tag in input.tags
      is_string(tag)
      startswith(tag, "gpu")`,
    cel: code`
      tags: has(object.tags) ? object.tags : null
      type(variables.tags) == list &&
      variables.tags.exists(tag, type(tag) == string && tag.startsWith('gpu'))`,
    // Each element is wrapped as [[tag]], which leaves room for values from outside the loop.
    jmespath: code`
      fault: [contains(map(&(type(@[0][0]) == 'string' && starts_with(@[0][0], 'gpu')),
        map(&[@], map(&not_null([@], \`[null]\`), ((type(request.object.tags) == 'array' && [request.object.tags]) || [\`[]\`])[0]))), \`true\`)]`,
    // Not every item fails to match.
    schema: having("tags", { type: "array", not: { items: { not: { type: "string", pattern: "^gpu" } } } }),
  });
});

it("fills in the model's default", () => {
  expectPrinted(replicas.atMost(1)).toEqual({
    rego: code`
      is_number(_rule_replicas)
      _rule_replicas <= 1
      _rule_replicas := input.replicas if {
        input.replicas != null
      }
      _rule_replicas := 1 if {
        not _rule_replicas_2
      }
      _rule_replicas_2 if {
        input.replicas != null
      }`,
    cel: code`
      resource_replicas: has(object.replicas) ? object.replicas : null
      replicas: (variables.resource_replicas != null ? variables.resource_replicas : dyn(1.0))
      (type(variables.replicas) == int || type(variables.replicas) == double) &&
      double(variables.replicas) <= 1.0`,
    jmespath: code`fault: [(not_null(request.object.replicas, \`1\`) <= \`1\`) == \`true\`]`,
    // The default meets the bound, so an object without the field does.
    schema: {
      anyOf: [
        { allOf: [having("replicas", notNull), having("replicas", { type: "number", maximum: 1 })] },
        { not: having("replicas", notNull) },
      ],
    },
  });
});

it("spells out the parts of a pattern on which RE2 and ECMAScript differ", () => {
  expectPrinted(name.matches(/^v\d.$/i)).toEqual({
    rego: code`
      is_string(input.name)
      regex.match(\`^[Vv][0-9][^\n]$\`, input.name)`,
    cel: code`
      name: has(object.name) ? object.name : null
      type(variables.name) == string && variables.name.matches(r'^[Vv][0-9][^\n]$')`,
    jmespath: code`
      fault: [(type(request.object.name) == 'string' && regex_match(\`"^[Vv][0-9][^\\n]\u0024"\`, request.object.name))]`,
    schema: having("name", { type: "string", pattern: code`^[Vv][0-9][^\n]$` }),
  });
});

it("reads a number out of text only if it fits the grammar", () => {
  expectPrinted(name.asInteger().greaterThan(110)).toEqual({
    rego: code`
      _integer(input.name) > 110
      _integer(text) := to_number(concat("", [parts[1], parts[2]])) if {
        is_string(text)
        regex.match(\`^-?[0-9]{1,15}$\`, text)
        parts := regex.find_all_string_submatch_n(\`^(-?)0*([0-9]+)\`, text, 1)[0]
      }`,
    cel: code`
      name: has(object.name) ? object.name : null
      name_integer: type(variables.name) == string && variables.name.matches(r'^-?[0-9]{1,15}$')
        ? dyn(double(variables.name))
        : null
      variables.name_integer != null && double(variables.name_integer) > 110.0`,
    jmespath: code`
      fault: [(((type(request.object.name) == 'string' &&
        regex_match(\`"^-?[0-9]\u007b1,15\u007d\u0024"\`, request.object.name) &&
        [to_number(request.object.name)]) || [\`null\`])[0] > \`110\`) == \`true\`]`,
    schema: { refuses: "It reads a number, a size or a duration out of text, which JSON Schema cannot do." },
  });
});

it("escapes quotes, and for Kyverno also what it would take for its variables", () => {
  const text = code`"it's" \`a\` {{b}} $(c) \d`;
  expectPrinted(name.equals(text)).toEqual({
    rego: code`input.name == "\"it's\" \`a\` {{b}} $(c) \\d"`,
    cel: code`
      name: has(object.name) ? object.name : null
      variables.name == '"it\'s" \`a\` \x7b\x7bb\x7d\x7d \x24(c) \\d'`,
    jmespath: code`
      fault: [request.object.name == \`"\"it's\" \u0060a\u0060 \u007b\u007bb\u007d\u007d \u0024(c) \\d"\`]`,
    schema: having("name", { const: text }),
  });
});

it("does not take two absent values for equal", () => {
  expectPrinted(name.equals(owner)).toEqual({
    rego: code`
      is_string(input.name)
      input.name == input.owner`,
    cel: code`
      name: has(object.name) ? object.name : null
      owner: has(object.owner) ? object.owner : null
      type(variables.owner) == string && variables.name == variables.owner`,
    jmespath: code`
      fault: [(type(request.object.name) == 'string' && type(request.object.owner) == 'string' && request.object.name == request.object.owner)]`,
    schema: { refuses: "It relates two values of a document, which JSON Schema cannot do." },
  });
});

it("joins in Rego and JMESPath", () => {
  expectPrinted(related(teams).some((team) => team.name.equals(owner))).toEqual({
    rego: code`
      some team in _all_teams
      is_string(team.name)
      team.name == input.owner
      _all_teams := [resource |
        some resource in data.objects
        resource.kind == "Team"
        resource.apiVersion == "example.com/v1"
      ]`,
    cel: { refuses: "It looks up other objects, which CEL cannot do." },
    // A loop sees only its element, so each is rebuilt from JSON text as [[team], [owner]].
    jmespath: code`
      teams: every Team
      fault: [contains(map(&(type(@[0][0].name) == 'string' && type(@[1][0]) == 'string' && @[0][0].name == @[1][0]),
        (parse_json(join(join(join(to_string([request.object.owner]), \`[",","],["]\`),
        [map(&to_string(@), map(&not_null([@], \`[null]\`), ((type(not_null(teams, \`[]\`)) == 'array' && [not_null(teams, \`[]\`)]) || [\`[]\`])[0])), '0'][]),
        \`["[[","]]"]\`))[:-1])),
        \`true\`)]`,
    schema: { refuses: "It relates two values of a document, which JSON Schema cannot do." },
  });
});
