const PAGE_BYTES = 65_536;

/** Enough to load the module, whose data starts on the second page. opa-wasm's default is too little for a large one. */
export function pagesFor(module: Uint8Array): number {
  return Math.ceil(module.length / PAGE_BYTES) + 1;
}
