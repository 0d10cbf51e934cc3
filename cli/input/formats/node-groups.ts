// The Terraform blocks that make nodes beside Karpenter's. Rules look them up, and nothing checks them.
import { Collector } from "../collector.ts";
import { concat, standIn, type Excerpt } from "../excerpt.ts";
import { collectionAt } from "./hcl.ts";
import { readManifests } from "./manifests.ts";

const HEADER = /^(?:resource[ \t]+"(aws_eks_(?:node_group|fargate_profile))"|module)[ \t]+"([\w-]+)"[ \t]*(?=\{)/gm;
const MAKES_NODES = /managed.node.group|aws_eks_node_group|fargate.profile/;

export function readNodeGroups(source: Excerpt, into: Collector): void {
  let searched = 0;
  for (const { 0: header, 1: type = "module", 2: name, index } of MAKES_NODES.test(source.text)
    ? source.text.matchAll(HEADER)
    : []) {
    const body = index < searched ? undefined : collectionAt(source, index + header.length);
    searched = body?.end ?? searched;
    if (!body || !MAKES_NODES.test(type + body.value.text)) continue;
    const head = `{"apiVersion": "karplint/v1", "kind": "TerraformBlock", "metadata": {"name": "${type}.${name}"}, "spec": {"type": "${type}", "body": `;
    const read = (text: Excerpt): Collector => {
      const found = new Collector(into.file);
      readManifests(concat([standIn(source, index, head), text, standIn(source, index, "}}")]), found, {
        embedded: true,
      });
      return found;
    };
    // A block that cannot be read may make any nodes.
    const [block] = [body.value, standIn(source, index, '{"self_managed_node_groups": [{}]}')].flatMap((text) =>
      read(text).resources.slice(0, 1),
    );
    if (block) into.background.push(block);
  }
}
