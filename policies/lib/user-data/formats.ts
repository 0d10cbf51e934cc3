// Tells the formats of user data apart by how they start.
import { all, either, HERE, not, seq, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { LEADING_COMMENTS, OPENINGS } from "../../../karpenter/user-data/formats.ts";
import { uncommented } from "../patterns/lines.ts";
import { PLACEHOLDER_MARKS } from "../patterns/placeholders.ts";

export function hasContent(userData: Text): Condition {
  return userData.matches(/\S/).named("user_data_has_content");
}

/** Its first line of substance opens a `settings` table or sets a `settings` key. */
export function isBottlerocketToml(userData: Text): Condition {
  return userData.matches(OPENINGS.toml).named("is_bottlerocket_toml");
}

/** Its first line of substance is a command, a header, a YAML key or a tag, and cannot be TOML. */
export function isPlainlyNotToml(userData: Text): Condition {
  const wordWithoutValue = new RegExp(String.raw`[A-Za-z][\w.-]*(:|[ \t]+[^\s=.${PLACEHOLDER_MARKS}]|[ \t]*\r?\n)`);
  const other = new RegExp(
    String.raw`\.?/|---|<(powershell|script)>|\{\s*"|[A-Z][A-Z\d_]*=[^\s"'\d[${PLACEHOLDER_MARKS}tf+-]`,
  );
  return userData.matches(seq(LEADING_COMMENTS, HERE, either(wordWithoutValue, other))).named("is_plainly_not_toml");
}

/** It holds a NodeConfig: bare, as a MIME part, or written to a file. */
export function mentionsNodeConfig(userData: Text): Condition {
  return all(
    userData.contains("NodeConfig"),
    userData.matches(uncommented(/kind\\?["']?: *\\?["']?NodeConfig\b/)),
  ).named("mentions_node_config");
}

export function isPowerShell(userData: Text): Condition {
  return all(not(userData.startsWith("#!")), userData.matches(OPENINGS.powerShell)).named("is_powershell");
}

export function isShellScript(userData: Text): Condition {
  return userData.matches(OPENINGS.shell);
}

const FIRST_BYTES = ["#!/", "#! ", "# ", "#cloud", "MIME-V", "Conten", "[setti", "settin", "apiVer", "---", "<power"];
const GZIP_OPENING = "\x1f\x8b\x08";

/** The characters that these bytes alone decide, whatever follows them. */
function encodedOpening(opening: string): string {
  return btoa(opening).slice(0, Math.floor((opening.length * 4) / 3));
}

/** All of it is the base64 of a format that user data comes in. */
export function isBase64(userData: Text): Condition {
  const openings = [...FIRST_BYTES, ...FIRST_BYTES.map((opening) => `\n${opening}`), GZIP_OPENING].map(encodedOpening);
  return userData
    .matches(seq(/^\s*/, either(...new Set(openings)), /[A-Za-z\d+/]{16}[A-Za-z\d+/=\s]*$/))
    .named("is_base64");
}
