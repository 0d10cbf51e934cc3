// Each rule here is a fault that the compiler once had. Every engine runs them all, on all the objects.
import { kind, model, related, rule, type ConditionLike, type TermOf } from "../../codegen/dsl/index.ts";
import type { Round } from "./generate/round.ts";
import { TYPES } from "./generate/kinds.ts";

const record = model.object({
  text: model.string(),
  enabled: model.boolean({ default: true }),
  labels: model.map(model.string()),
});
const widget = kind({ ...TYPES[0], model: model.object({ spec: model.object({ data: record }) }) });

const on = (id: string, when: (data: TermOf<typeof record>) => ConditionLike, message = "It failed.") =>
  rule({
    id,
    severity: "error",
    summary: id,
    message,
    remedy: "Fix it.",
    on: widget,
    when: ({ spec }) => when(spec.data),
  });

const objects = [
  { text: "ab", labels: {} },
  { text: "\0", enabled: false },
  { text: "🙂", labels: JSON.parse('{"__proto__": "x", "": "x", "data": "x", "é": "x", "{{a}}$(b)": "x"}') },
  { text: "ab", labels: { constructor: "x" } },
].map((data, index) => ({
  apiVersion: widget.apiVersion,
  kind: widget.kind,
  metadata: { name: `object${index}` },
  spec: { data },
}));

const single = [
  on("inherited-key", ({ labels }) => labels.has("constructor")),
  on("prototype-key", ({ labels }) => labels.get("__proto__").equals("x")),
  on("empty-key", ({ labels }) => labels.has("")),
  on("keys-that-opa-fmt-rewrites", ({ labels }) => labels.has("data").and(labels.has("é"))),
  on("key-like-a-kyverno-variable", ({ labels }) => labels.has("{{a}}$(b)")),
  on("blank-description", ({ text }) => text.equals("ab").named("is_ab", "\n")),
  on("default-of-true", ({ enabled }) => enabled.equals(true)),
  on("finding-on-a-nul", ({ text }) => text.equals("\0").at(text)),
  on("nul-in-a-hole", ({ text }) => text.matchesWith(text, (hole) => hole)),
  on("length-in-code-points", ({ text }) => text.length().equals(1)),
  on("repeat-that-prefers-nothing", ({ text }) => text.capture(/(?:|a)?/, /\w/).equals("b")),
];

const hasTwin = ({ text }: TermOf<typeof record>) => related(widget).some(({ spec }) => spec.data.text.equals(text));

const joins = [
  on("message-with-escaped-braces", hasTwin, "It has \\{{ x }}."),
  on("message-with-variables", hasTwin, "It has {{ x }} $(y)."),
];

export const regressions: Record<"single" | "joins", Round> = {
  single: { rules: single, objects },
  joins: { rules: joins, objects },
};
