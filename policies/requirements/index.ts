import autoModeInstancesTooSmall from "./auto-mode-instances-too-small/rule.ts";
import capacityTypeUnconstrained from "./capacity-type-unconstrained/rule.ts";
import minValuesOnCustomLabel from "./min-values-on-custom-label/rule.ts";
import minValuesUnreachable from "./min-values-unreachable/rule.ts";
import requirementKeyNotAConstraint from "./requirement-key-not-a-constraint/rule.ts";
import requirementValueImpossible from "./requirement-value-impossible/rule.ts";
import requirementValueNeverMatches from "./requirement-value-never-matches/rule.ts";
import requirementsContradict from "./requirements-contradict/rule.ts";
import tooFewKnownValues from "./too-few-known-values/rule.ts";
import zoneUnlikelyToExist from "./zone-unlikely-to-exist/rule.ts";

export default [
  autoModeInstancesTooSmall,
  capacityTypeUnconstrained,
  minValuesOnCustomLabel,
  minValuesUnreachable,
  requirementKeyNotAConstraint,
  requirementValueImpossible,
  requirementValueNeverMatches,
  requirementsContradict,
  tooFewKnownValues,
  zoneUnlikelyToExist,
].flat();
