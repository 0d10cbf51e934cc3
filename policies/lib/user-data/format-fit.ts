// Which program reads the user data of a node class, and whether the format suits it.
import { all, any, deferred, not, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { standaloneUserData, type NodeClass } from "../../resources/index.ts";
import { familyIs, imageIs, type OperatingSystem } from "../node-class/ami-family.ts";
import { isBase64, isBottlerocketToml, isPlainlyNotToml, isPowerShell, isShellScript } from "./formats.ts";
import { isMime } from "./mime.ts";
import { holdsNodeConfig } from "./node-config.ts";

function isCustomOn(nodeClass: NodeClass, system: OperatingSystem): Condition {
  return all(familyIs(nodeClass, "Custom"), imageIs(nodeClass, system));
}

export function runs(nodeClass: NodeClass, system: OperatingSystem): Condition {
  return any(familyIs(nodeClass, system), isCustomOn(nodeClass, system)).named(`runs_${system.toLowerCase()}`);
}

export function lacksNodeadm(nodeClass: NodeClass): Condition {
  return any(runs(nodeClass, "AL2"), familyIs(nodeClass, "Ubuntu"));
}

function hasPartForCloudInit(userData: Text): Condition {
  return all(isMime(userData), userData.matches(/\ncontent-type:[ \t]*text\//i)).named("has_part_for_cloud_init");
}

/** Managed Bottlerocket is not judged here: there Karpenter itself refuses all but TOML. */
export function hasForeignFormat(nodeClass: NodeClass): Condition {
  const { userData } = nodeClass;
  const isOlderLinux = lacksNodeadm(nodeClass);
  const isLinux = any(isOlderLinux, runs(nodeClass, "AL2023"));
  const isWindows = runs(nodeClass, "Windows");
  return any(
    all(any(isLinux, isWindows), isBottlerocketToml(userData)),
    all(any(isWindows, all(isOlderLinux, not(hasPartForCloudInit(userData)))), holdsNodeConfig(userData)),
    all(isLinux, isPowerShell(userData)),
    all(isWindows, any(isShellScript(userData), isMime(userData)), not(userData.contains("<powershell>"))),
    all(isCustomOn(nodeClass, "Bottlerocket"), any(isPlainlyNotToml(userData), isBase64(userData))),
  ).named("has_foreign_format", "The image cannot read user data of this format.");
}

export function isCustomWithFittingUserData(nodeClass: NodeClass): Condition {
  return all(
    familyIs(nodeClass, "Custom"),
    deferred(() => not(hasForeignFormat(nodeClass))),
  );
}

/** Karpenter does not touch it, and the image may be one that has nodeadm. */
export function goesStraightToNodeadm(nodeClass: NodeClass): Condition {
  const isCustom = all(familyIs(nodeClass, "Custom"), not(imageIs(nodeClass, "AL2", "Bottlerocket", "Windows")));
  return any(isCustom, nodeClass.resource.is(standaloneUserData)).named("goes_straight_to_nodeadm");
}

export function mayReachNodeadm(nodeClass: NodeClass): Condition {
  return any(familyIs(nodeClass, "AL2023"), goesStraightToNodeadm(nodeClass));
}

/** Something takes a MIME document apart: Karpenter, cloud-init or nodeadm. */
export function readsMime(nodeClass: NodeClass): Condition {
  const isCustom = all(familyIs(nodeClass, "Custom"), not(imageIs(nodeClass, "Bottlerocket", "Windows")));
  return any(familyIs(nodeClass, "AL2", "AL2023", "Ubuntu"), isCustom, nodeClass.resource.is(standaloneUserData)).named(
    "reads_mime",
  );
}
