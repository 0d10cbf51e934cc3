import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Holds the one-way flow of imports: the files may not import from the named folders. */
function forbidImports(files, folders, message) {
  const group = folders.map((folder) => `**/${folder}/**`);
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] } };
}

const outsideCompiler = ["policies", "cli", "test"];

export default defineConfig(
  { ignores: ["build", "dist", ".engines"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["{cli,codegen,policies,scripts}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["test/**", "cli/test/engines/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  forbidImports(["codegen/**"], outsideCompiler, "The compiler knows nothing of Karpenter or the command line."),
  forbidImports(
    ["codegen/ir/**"],
    [...outsideCompiler, "dsl", "evaluate", "languages", "targets"],
    "The IR depends on no other stage.",
  ),
  forbidImports(
    ["codegen/dsl/**"],
    [...outsideCompiler, "evaluate", "languages", "targets"],
    "The DSL only builds IR.",
  ),
  forbidImports(
    ["codegen/{languages,evaluate}/**"],
    [...outsideCompiler, "dsl", "targets"],
    "Printers and the evaluator read IR alone.",
  ),
  forbidImports(["policies/**"], ["cli", "test", "languages", "targets"], "A rule holds no engine's text."),
);
