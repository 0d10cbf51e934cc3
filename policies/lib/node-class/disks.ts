import { any, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import type { NodeClass } from "../../resources/index.ts";
import { uncommented } from "../patterns/lines.ts";
import { holdsPlaceholder } from "../patterns/placeholders.ts";

/** Some mapping is for the device, or may be once its name is filled in. */
export function mayMapDevice({ spec }: NodeClass, device: RegExp): Condition {
  return spec.blockDeviceMappings.some(({ deviceName }) =>
    any(deviceName.matches(device), holdsPlaceholder(deviceName)),
  );
}

export function usesRaid0({ spec }: NodeClass): Condition {
  return spec.instanceStorePolicy.equals("RAID0").at(spec.instanceStorePolicy);
}

/** It formats or mounts a disk, or has the image's own tools do so. */
export function setsUpDisks(userData: Text): Condition {
  const tools =
    /local-disks|LOCAL_DISKS|localStorage|ephemeral-storage\W+(init|bind)|mdadm|mkfs|\bmounts?\b|fs_setup|lvcreate|Initialize-Disk|New-(StoragePool|Volume)/;
  return userData.matches(uncommented(tools)).named("user_data_sets_up_disks");
}
