export * from "../../cli/test/engines/files.ts";
