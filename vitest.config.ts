import { delimiter, join } from "node:path";
import { defineConfig } from "vitest/config";
import { notRunReporter } from "./test/engines/not-run-reporter.ts";

export default defineConfig({
  plugins: [
    {
      name: "text-modules",
      transform: (text, id) => (/\.(hbs|csv)$/.test(id) ? `export default ${JSON.stringify(text)};` : undefined),
    },
  ],
  test: {
    // Mutation testing takes minutes and judges the fixtures, not the product, so it has a command of its own.
    include: [process.argv.includes("test/mutation") ? "test/mutation/*.test.ts" : "test/!(mutation)/**/*.test.ts"],
    env: { PATH: [join(import.meta.dirname, ".engines", "bin"), process.env.PATH].join(delimiter) },
    reporters: ["default", notRunReporter],
    // The default leaves one core free, which on two cores would run the files one by one.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
