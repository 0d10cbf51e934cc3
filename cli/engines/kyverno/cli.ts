import { runProgram, type Run } from "../process.ts";

export interface Row {
  policy: string;
  rule?: string;
  resources: { kind: string; name: string; namespace?: string }[];
  result: "pass" | "fail" | "warn" | "error" | "skip";
  message: string;
}

export const reportFlags = ["--policy-report", "--output-format", "json"];

export function apply(args: readonly string[], kubeconfig: string, cwd?: string): Promise<Run> {
  // The CLI compiles each rule anew for each object, and by default spends a quarter of its time on the garbage.
  const env = { GOGC: "400", KUBECONFIG: kubeconfig };
  return runProgram("kyverno", ["apply", ...args], { cwd, exitCodes: [0, 1], env });
}

export function rowsOf(stdout: string): Row[] {
  return stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .flatMap((report): Row[] => JSON.parse(report).results ?? []);
}
