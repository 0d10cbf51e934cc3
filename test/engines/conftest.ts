export * from "../../cli/test/engines/conftest.ts";
