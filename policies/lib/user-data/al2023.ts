import { any, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { uncommented } from "../patterns/lines.ts";

const SYSTEM_FACT = /(os|system|lsb)[-_]release|rpm +(-E|--eval)|(command -v|which|type|-[efx]) +\S{0,40}nodeadm/;
const TEST_OF_SYSTEM = /(\b(if|elif|case)|\[|\btest) [^\n]{0,120}(\b(al|AL|amzn)2|Linux 2|\$\{?(OS|AMI|DISTRO))/;

/** The script asks which system it is on, so a step that is meant for AL2 may never run on AL2023. */
export function testsOperatingSystem(userData: Text): Condition {
  return any(
    userData.matches(uncommented(SYSTEM_FACT)),
    userData.matches(uncommented(TEST_OF_SYSTEM)).named("compares_system_name"),
  ).named("tests_operating_system");
}
