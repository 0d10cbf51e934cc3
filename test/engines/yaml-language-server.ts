import { randomUUID } from "node:crypto";
import { TextDocument } from "vscode-languageserver-textdocument";
import { stringify } from "yaml";
import type { Diagnostic, LanguageService } from "yaml-language-server";
import { isRuleMessage, readSchema } from "../../cli/engines/ajv.ts";
import { type Engine, type EngineFinding, toFinding } from "../../cli/engines/engine.ts";

const schemaUri = "file:///karpenter.schema.json";

/** Loads the shipped schema as an editor does. */
export async function startLanguageService(distDir: string): Promise<LanguageService> {
  const { getLanguageService } = await import("yaml-language-server");
  const schema = await readSchema(distDir);
  const service = getLanguageService({
    async schemaRequestService(uri) {
      if (uri !== schemaUri) throw new Error(`The schema must work offline, but asks for ${uri}`);
      return schema;
    },
    workspaceContext: { resolveRelativePath: (path, base) => new URL(path, base).href },
  });
  service.configure({
    validate: true,
    hover: true,
    completion: true,
    schemas: [{ uri: schemaUri, fileMatch: ["*.yaml"] }],
  });
  return service;
}

/** Parsed documents are cached by address for the whole process, so each text gets a new one. */
export function documentOf(text: string): TextDocument {
  return TextDocument.create(`file:///${randomUUID()}.yaml`, "yaml", 1, text);
}

/** Returns the function that gives a YAML text's diagnostics. */
export async function openEditor(distDir: string): Promise<(text: string) => Promise<Diagnostic[]>> {
  const service = await startLanguageService(distDir);
  return (text) => service.doValidation(documentOf(text), false);
}

/** YAML that does not parse, a schema that does not load and a pattern that does not compile are diagnostics too. */
function isFailure({ source, message }: Diagnostic): boolean {
  return !source?.startsWith("yaml-schema") || message.startsWith("Invalid pattern");
}

export const yamlLanguageServer: Engine = {
  name: "yaml-language-server",
  target: "schema",
  binaries: [],
  async run(distDir, objects) {
    const diagnose = await openEditor(distDir);
    const findings: EngineFinding[] = [];
    for (const [index, object] of objects.entries()) {
      for (const diagnostic of await diagnose(stringify(object, { aliasDuplicateObjects: false }))) {
        if (isFailure(diagnostic)) throw new Error(`Object ${index} was not validated: ${diagnostic.message}`);
        if (isRuleMessage(diagnostic.message)) findings.push(toFinding(diagnostic.message, index));
      }
    }
    return findings;
  },
};
