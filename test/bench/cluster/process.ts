// What Linux records of a process that is running.
import { readFileSync } from "node:fs";

/** `VmRSS` is what it holds now, and `VmHWM` the most that it has held. */
export function memoryMiB(pid: number, field: "VmRSS" | "VmHWM"): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) / 1024;
}

/** In user and kernel mode, which Linux counts in hundredths of a second. */
export function cpuMilliseconds(pid: number): number {
  const [user, kernel] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]!.split(" ").slice(11, 13);
  return 10 * (Number(user) + Number(kernel));
}
