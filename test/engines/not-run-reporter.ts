import { styleText } from "node:util";
import type { Reporter } from "vitest/node";

/** Ends the run with every test that was skipped for a reason, so that a green run cannot hide a missing engine. */
export const notRunReporter: Reporter = {
  onTestRunEnd(modules) {
    const lines = modules
      .flatMap((module) => [...module.children.allTests()])
      .flatMap((test) => {
        const result = test.result();
        return result.state === "skipped" && result.note ? [`  ${test.fullName} (${result.note})`] : [];
      });
    if (lines.length > 0) console.warn(styleText(["bold", "yellow"], ["WARNING: NOT RUN", ...lines, ""].join("\n")));
  },
};
