import type { DataMap } from "../../../codegen/ir/data.ts";
import { FAMILIES, type Family } from "../../../karpenter/scheduling/allocatable.ts";
import { nodeClass } from "../../resources/index.ts";
import { tester } from "../objects/reading.ts";
import { familyIs } from "./ami-family.ts";

const TESTS = FAMILIES.map((family) => [family, tester(nodeClass, (own) => familyIs(own, family))] as const);

/** Nothing if a placeholder hides it. */
export function familyOf(object: DataMap): Family | undefined {
  return TESTS.find(([, test]) => test(object))?.[0];
}
