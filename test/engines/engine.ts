export * from "../../cli/test/engines/engine.ts";
