import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [
    {
      name: "text-modules",
      transform: (text, id) => (/\.(hbs|csv)$/.test(id) ? `export default ${JSON.stringify(text)};` : undefined),
    },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
