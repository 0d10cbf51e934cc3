export * from "../../cli/test/engines/kyverno.ts";
