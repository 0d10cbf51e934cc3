import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** The one-way flow of imports, as docs/architecture.md gives it. A stage may name only stages above it. */
const STAGES = {
  ir: { files: "codegen/ir/**", imports: [] },
  dsl: { files: "codegen/dsl/**", imports: ["ir"] },
  evaluate: { files: "codegen/evaluate/**", imports: ["ir"] },
  simplify: { files: "codegen/simplify/**", imports: ["ir", "evaluate"] },
  languages: { files: "codegen/languages/**", imports: ["ir", "simplify"] },
  model: { files: "codegen/model/*.ts", imports: ["ir", "dsl", "evaluate"] },
  // It is a printer, so it is kept apart from the rest of the model, which rules use.
  modelSchema: { files: "codegen/model/schema/**", imports: ["ir", "dsl", "simplify", "languages", "model"] },
  compile: { files: "codegen/compile/**", imports: ["ir", "dsl", "evaluate", "simplify", "model"] },
  targets: { files: "codegen/targets/**", imports: ["ir", "simplify", "languages", "model", "modelSchema", "compile"] },
  karpenter: { files: "karpenter/**", imports: [] },
  policies: { files: "policies/**", imports: ["ir", "dsl", "evaluate", "model", "karpenter"] },
  cli: { files: "cli/**", imports: ["ir", "dsl", "evaluate", "model", "compile", "targets", "karpenter", "policies"] },
  scripts: { files: "scripts/**", imports: ["ir", "targets", "karpenter", "policies", "cli"] },
};

const zones = Object.entries(STAGES).map(([name, { files, imports }]) => ({
  target: files,
  from: [
    ...Object.keys(STAGES)
      .filter((other) => other !== name && !imports.includes(other))
      .map((other) => STAGES[other].files),
    "test/**",
  ],
  message: `It goes against the flow in docs/architecture.md: ${name} imports ${imports.join(", ") || "no other stage"}.`,
}));

export default defineConfig(
  { ignores: ["build", "dist", ".engines", "test/compat/releases"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["{cli,codegen,karpenter,policies,scripts}/**/*.ts"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/resolver-next": [createNodeResolver()],
      // Without these, the search for circles does not look inside TypeScript files, and finds none.
      "import-x/extensions": [".ts"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }],
    },
  },
  { files: ["test/**", "cli/engines/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
