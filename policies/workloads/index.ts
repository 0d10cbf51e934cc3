import podPrefersRemovedLabel from "./pod-prefers-removed-label/rule.ts";
import podSelectsRemovedLabel from "./pod-selects-removed-label/rule.ts";

export default [podPrefersRemovedLabel, podSelectsRemovedLabel];
