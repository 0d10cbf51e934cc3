/** Why a document cannot be read. */
export class YamlError extends Error {
  constructor(
    message: string,
    /** Where in the file's text. */
    readonly origin: number,
    /** `kubectl` is sound YAML that Kubernetes cannot take, which matters only in a manifest. */
    readonly refusedBy: "syntax" | "kubectl" | "limit",
  ) {
    super(message);
  }
}
