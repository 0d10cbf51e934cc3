export * from "../../cli/test/engines/wasm.ts";
