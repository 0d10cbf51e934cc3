import { native, rule, view, type Detail } from "../../../codegen/dsl/index.ts";
import { isList, isMap, overwrittenKeys, type Data, type Path } from "../../../codegen/ir/data.ts";
import { anyDocument, disruptionBudget, nodeClass, nodePool, pod, workload } from "../../resources/index.ts";

function hasRepeat(value: Data | undefined): boolean {
  if (isList(value)) return value.some(hasRepeat);
  return isMap(value) && (overwrittenKeys.has(value) || Object.values(value).some(hasRepeat));
}

function repeatsIn(value: Data | undefined, path: Path): Detail[] {
  if (!hasRepeat(value)) return [];
  if (isList(value)) return value.flatMap((item, index) => repeatsIn(item, [...path, index]));
  if (!isMap(value)) return [];
  const own = (overwrittenKeys.get(value) ?? []).map((key) => ({
    path: [...path, key],
    message:
      key === "kind" && path.length === 0
        ? "Two objects share this document, so the first is never applied. Put --- between them."
        : `${key} is given more than once, with different values, and only this last one counts.`,
  }));
  return [...own, ...Object.keys(value).flatMap((key) => repeatsIn(value[key], [...path, key]))];
}

export default rule({
  id: "key-repeated",
  severity: "warning",
  summary: "A key that is given twice, with different values",
  stage: "source",
  on: view([nodePool, nodeClass, workload, disruptionBudget, anyDocument], (resource) => resource.as(pod)),
  exactly: (object) => native("the text of the file", [object], ([written]) => repeatsIn(written, [])),
  message: "This key appears more than once with different values. Only the last value is used.",
  remedy: "Keep one key. If you need both values, merge them.",
  details: `A second \`taints\` or \`requirements\` replaces the first list rather than adding to it. Stricter tools, such as kustomize,
refuse the file instead. A key that overrides one from a \`<<\` merge is left alone.

A missing \`---\` has the same effect on a whole object, and is reported whatever the kind of the second one.`,
  references: ["https://kubernetes.io/docs/reference/using-api/api-concepts/#field-validation"],
});
