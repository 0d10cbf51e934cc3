export * from "../../../cli/test/engines/gatekeeper/manifests.ts";
