/** `npm run test:differential` runs in this mode, and `npm run test:thorough` does not. */
const isLong = import.meta.env.MODE === "long";

export const SEED = process.env.SEED ?? "1";

/** How many pairs of rule and object each fast engine judges at least. The slow ones get a tenth. */
export const PAIRS = Number(process.env.PAIRS ?? (isLong ? 100_000 : 500));

export const LONG_ENOUGH = { timeout: Math.max(300_000, PAIRS * 100) };
