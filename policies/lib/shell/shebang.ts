import { all, any, either, HERE, seq, type Condition, type Text } from "../../../codegen/dsl/index.ts";
import { isMime, partOfType, textWithParts } from "../user-data/mime.ts";

/** Only what no YAML, TOML or JSON starts with, since other distributions take those. */
const COMMAND = either(
  /(set|echo|export|sudo|yum|dnf|apt|apt-get|cat|mkdir|curl|wget|systemctl|sysctl|sed|cp|mv|rm|ln|chmod|touch|cd|exec|source|bash|sh|aws|mount|modprobe|tee|printf|if|for|nodeadm|kubeadm)[ \t]+[^\s=:]/,
  /\/(etc|usr|bin|sbin|opt)\/|[A-Z][A-Z\d_]*=[^\s=]/,
);

/** The first line is a command, or a comment that cloud-init gives no meaning, before a command or a late `#!`. */
const COMMENTS_FIRST = /(#([ \t][^\n]*|#+([ \t]+([^\st][^\n]*)?)?)?\r?\n)([ \t\r]*(#[^\n]*)?\n)*[ \t]*/;
const SCRIPT = seq(
  /\s*/,
  HERE,
  either(
    COMMAND,
    seq(COMMENTS_FIRST, either(COMMAND, "#!/", "#cloud-config")),
    /\uFEFF#!|!\/bin\/|#\/bin\/|# !\/bin\//,
  ),
);

export function startsWithoutShebang(userData: Text): Condition {
  return userData.matches(seq(/^/, SCRIPT)).named("starts_without_shebang");
}

export function hidesCloudConfig(userData: Text): Condition {
  return userData.matches(/^\s*# +cloud-config[ \t]*\r?\n[^#]/);
}

/** cloud-init takes it for a script, by its part's type or by a `#!` after blanks, and then cannot run it. */
export function hasUnrunnableScript(userData: Text): Condition {
  const late = seq(/\s+/, HERE, "#!/");
  return any(
    userData.matches(seq(/^/, late)),
    all(
      isMime(userData),
      textWithParts(userData).matches(seq(partOfType(/text\/x-shellscript/), either(SCRIPT, late))),
    ),
  ).named("has_unrunnable_script");
}
