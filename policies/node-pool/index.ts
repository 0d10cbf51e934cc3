import labelOrTaintMalformed from "./label-or-taint-malformed/rule.ts";
import limitKeyUnknown from "./limit-key-unknown/rule.ts";
import limitZero from "./limit-zero/rule.ts";
import limitsIneffective from "./limits-ineffective/rule.ts";
import limitsMissing from "./limits-missing/rule.ts";
import nodeclassRefWrongType from "./nodeclass-ref-wrong-type/rule.ts";
import startupTaintInTaints from "./startup-taint-in-taints/rule.ts";
import staticPoolCannotDrift from "./static-pool-cannot-drift/rule.ts";
import taintDuplicated from "./taint-duplicated/rule.ts";
import unregisteredStartupTaintRedundant from "./unregistered-startup-taint-redundant/rule.ts";
import unregisteredTaintInNodepool from "./unregistered-taint-in-nodepool/rule.ts";

export default [
  labelOrTaintMalformed,
  limitKeyUnknown,
  limitZero,
  limitsIneffective,
  limitsMissing,
  nodeclassRefWrongType,
  startupTaintInTaints,
  staticPoolCannotDrift,
  taintDuplicated,
  unregisteredStartupTaintRedundant,
  unregisteredTaintInNodepool,
].flat();
