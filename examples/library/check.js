// Checks objects that a program generates, before they are written anywhere.
import console from "node:console";
import process from "node:process";
import { checkObjects, loadPolicy } from "karplint";

const budget = {
  apiVersion: "policy/v1",
  kind: "PodDisruptionBudget",
  metadata: { name: "queue", namespace: "jobs" },
  spec: { maxUnavailable: 0, selector: { matchLabels: { app: "queue" } } },
};

const result = await checkObjects([budget], { karpenterVersion: "1.10", failOn: "warning" });
for (const { severity, path, message } of result.findings) console.log(`checker: ${severity} at ${path}: ${message}`);

// The compiled policy gives the same verdict, without positions.
const policy = await loadPolicy(process.argv[2]);
for (const { severity, msg } of policy.evaluate(budget)) console.log(`wasm: ${severity}: ${msg}`);

process.exitCode = result.exitCode;
