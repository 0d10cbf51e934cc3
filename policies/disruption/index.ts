import expireAfterTooShort from "./expire-after-too-short/rule.ts";
import expireAfterTooShortToStart from "./expire-after-too-short-to-start/rule.ts";
import pdbNeverAllowsEviction from "./pdb-never-allows-eviction/rule.ts";

export default [expireAfterTooShort, expireAfterTooShortToStart, pdbNeverAllowsEviction];
