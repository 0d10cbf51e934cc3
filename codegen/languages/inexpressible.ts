/** A language or an engine cannot say exactly what a rule means. The message is the reason that users read. */
export class Inexpressible extends Error {}

export function refuseNative({ needs }: { readonly needs: string }): never {
  throw new Inexpressible(`It needs ${needs}, which only the checker has.`);
}
