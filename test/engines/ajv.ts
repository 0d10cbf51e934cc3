export * from "../../cli/test/engines/ajv.ts";
