// PowerShell is not parsed. This reads only the string that Start-EKSBootstrap.ps1 is given for the kubelet.
import { parseCommandLine, splitArguments } from "../kubelet/command-line.ts";
import { kubeletOf, type Kubelet } from "../kubelet/kubelet.ts";
import { masked, type Mask } from "../masked.ts";
import type { Traced } from "../traced.ts";

const EXTRA_ARGS = /^[^\n#]*?(?:-KubeletExtraArgs[ :]+|\$KubeletExtraArgs *= *)(?:'([^']*)|"((?:[^"`]|`.)*))/dgim;

export function kubeletsOfPowerShell(script: Traced, runs: Kubelet["runs"], mask: Mask): Kubelet[] {
  if (!/KubeletExtraArgs/i.test(script.text)) return [];
  return Array.from(script.text.matchAll(EXTRA_ARGS), ({ indices = [] }) => {
    const [start = 0, end = 0] = indices[1] ?? indices[2] ?? [];
    const words = splitArguments(masked(script.slice(start, end), mask).replace(/`/g));
    return kubeletOf({ startedBy: "Start-EKSBootstrap.ps1", runs, commandLine: parseCommandLine(words) });
  });
}
