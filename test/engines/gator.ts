export * from "../../cli/test/engines/gator.ts";
