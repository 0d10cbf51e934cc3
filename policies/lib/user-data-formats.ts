import { seq, type Condition, type Text } from "../../codegen/dsl/index.ts";
import { uncommented } from "./mentions.ts";

/** The blank lines and comments that a text starts with. */
export const LEADING_COMMENTS = /^([ \t\r]*(#[^\n]*)?\n)*[ \t]*/;

export function hasContent(userData: Text): Condition {
  return userData.matches(/\S/).named("user_data_has_content");
}

/** Its first line of substance opens a `settings` table or sets a `settings` key. */
export function isBottlerocketToml(userData: Text): Condition {
  return userData
    .matches(seq(LEADING_COMMENTS, /\[\[? *"?settings"? *[.\]]|settings\.[\w".-]+ *=/))
    .named("is_bottlerocket_toml");
}

/** It holds a NodeConfig: bare, as a MIME part, or written to a file. */
export function mentionsNodeConfig(userData: Text): Condition {
  return userData.matches(uncommented(/kind\\?["']?: *\\?["']?NodeConfig\b/)).named("mentions_node_config");
}
