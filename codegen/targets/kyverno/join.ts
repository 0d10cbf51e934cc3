import type { RelatedType } from "../../ir/nodes.ts";
import { engineMessage, type CompiledRule, type Settings } from "../../ir/rule.ts";
import { JmespathPrinter } from "../../languages/jmespath/printer.ts";
import { literal } from "../../languages/jmespath/syntax.ts";
import { isInCluster } from "../lookups.ts";
import { printable } from "../target.ts";

export interface JoinCheck {
  readonly context: readonly { name: string; query: string; urlPath?: string }[];
  /** A Kyverno variable that is true for an object with the fault. */
  readonly verdict: string;
  readonly message: string;
}

function apiCall(
  { apiVersion, kind, plural, namespaced }: RelatedType,
  local: boolean,
): { query: string; urlPath: string } {
  const root = apiVersion.includes("/") ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
  const scope = local && namespaced ? "/namespaces/{{ request.object.metadata.namespace || 'default' }}" : "";
  // The items of a built-in kind's list do not say what they are.
  return { urlPath: `${root}${scope}/${plural}`, query: `items[].merge(@, ${literal({ apiVersion, kind })})` };
}

export function joinCheckOf(rule: CompiledRule, settings: Settings): JoinCheck {
  const printer = new JmespathPrinter((type) => isInCluster(type, settings));
  const verdict = printer.define(printable(rule.condition), "has_fault");
  return {
    context: printer.context.map((entry) =>
      "type" in entry ? { name: entry.name, ...apiCall(entry.type, entry.local) } : entry,
    ),
    verdict: `{{ ${verdict} }}`,
    // Kyverno takes these for its own variables unless a backslash comes first.
    message: engineMessage(rule).replace(/\{\{[^{}]*\}\}|\$\([^ )]*\)/g, "\\$&"),
  };
}
