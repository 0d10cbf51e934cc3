export * from "../../cli/test/engines/rego-result.ts";
