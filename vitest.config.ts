import { delimiter, join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { notRunReporter } from "./test/engines/not-run-reporter.ts";

const isSlow = ({ moduleId }: TestSpecification) => /conformance\/(engines|joins)\./.test(moduleId);

/** Started last, the longest files would leave the other cores idle at the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).toSorted((left, right) => Number(isSlow(right)) - Number(isSlow(left)));
  }
}

export default defineConfig({
  plugins: [
    {
      name: "text-modules",
      transform: (text, id) => (/\.(hbs|csv)$/.test(id) ? `export default ${JSON.stringify(text)};` : undefined),
    },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    env: { PATH: [join(import.meta.dirname, ".engines", "bin"), process.env.PATH].join(delimiter) },
    reporters: ["default", notRunReporter],
    // The default leaves one core free, which on two cores would run the files one by one.
    maxWorkers: "100%",
    sequence: { sequencer: SlowFirst },
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
