export * from "../../cli/test/engines/process.ts";
