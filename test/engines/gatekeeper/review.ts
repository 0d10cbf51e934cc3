export * from "../../../cli/test/engines/gatekeeper/review.ts";
