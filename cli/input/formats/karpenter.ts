const kinds = "NodePool|NodeClaim|NodeOverlay|EC2NodeClass|AKSNodeClass|NodeClass|Provisioner|AWSNodeTemplate|Machine";

export const karpenterKind = new RegExp(`^(?:${kinds})$`);
export const karpenterApiVersion = /^karpenter\.[\w.]+\/|^eks\.amazonaws\.com\//;

const declaration = /apiVersion\\?["']?[ \t]{0,40}[:=][ \t]{0,40}\\?["']?(?:karpenter\.|eks\.amazonaws\.com\/)/;
const kindDeclaration = new RegExp(String.raw`^[^#\n]{0,200}\bkind["']?[ \t]*[:=][ \t]*["']?(?:${kinds})\b`, "m");

/** Whether the text names a Karpenter API version, in YAML, JSON or HCL. */
export function mentionsKarpenterApi(text: string): boolean {
  return declaration.test(text);
}

export function mentionsKarpenterKind(text: string): boolean {
  return kindDeclaration.test(text);
}

/** Where the text seems to declare a Karpenter object, or -1. */
export function findKarpenterObject(text: string): number {
  return mentionsKarpenterApi(text) ? text.search(kindDeclaration) : -1;
}

/** Why no rule will see an object of one of Karpenter's own groups, if none will. */
export function unknownKind(apiVersion: string, kind: string): { reason: string; isMisspelt: boolean } | undefined {
  if (!/^karpenter\.(?:sh|k8s\.aws)\//.test(apiVersion) || karpenterKind.test(kind)) return undefined;
  const letters = kind.normalize("NFKC").replace(/\W/g, "").toLowerCase();
  const meant = kinds.split("|").find((known) => known.toLowerCase() === letters);
  const reason = `${apiVersion} has no known kind ${JSON.stringify(kind)}${meant ? `; write ${meant}` : ""}`;
  return { reason, isMisspelt: meant !== undefined };
}
