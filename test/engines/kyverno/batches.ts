export * from "../../../cli/test/engines/kyverno/batches.ts";
