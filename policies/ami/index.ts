import amiAliasLatest from "./ami-alias-latest/rule.ts";

export default [amiAliasLatest];
