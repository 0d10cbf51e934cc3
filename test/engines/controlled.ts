export * from "../../cli/test/engines/controlled.ts";
