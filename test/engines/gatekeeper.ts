export * from "../../cli/test/engines/gatekeeper.ts";
