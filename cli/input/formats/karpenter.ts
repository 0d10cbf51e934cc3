const kinds = "NodePool|NodeClaim|NodeOverlay|EC2NodeClass|AKSNodeClass|NodeClass|Provisioner|AWSNodeTemplate|Machine";

export const karpenterKind = new RegExp(`^(?:${kinds})$`);
export const karpenterApiVersion = /^karpenter\.[\w.]+\/|^eks\.amazonaws\.com\//;

const declaration = /apiVersion\\?["']?[ \t]{0,40}[:=][ \t]{0,40}\\?["']?(?:karpenter\.|eks\.amazonaws\.com\/)/;
const kindDeclaration = new RegExp(String.raw`^[^#\n]{0,200}\bkind["']?[ \t]*[:=][ \t]*["']?(?:${kinds})\b`, "m");

/** Whether the text names a Karpenter API version, in YAML, JSON or HCL. */
export function mentionsKarpenterApi(text: string): boolean {
  return declaration.test(text);
}

/** Where the text seems to declare a Karpenter object, or -1. */
export function findKarpenterObject(text: string): number {
  return mentionsKarpenterApi(text) ? text.search(kindDeclaration) : -1;
}
