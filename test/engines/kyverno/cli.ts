export * from "../../../cli/test/engines/kyverno/cli.ts";
