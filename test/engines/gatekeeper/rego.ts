export * from "../../../cli/test/engines/gatekeeper/rego.ts";
