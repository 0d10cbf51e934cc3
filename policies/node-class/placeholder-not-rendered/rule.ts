import { any, rule, type Condition, type Dictionary, type Text } from "../../../codegen/dsl/index.ts";
import { aliasHoldsPlaceholder, holdsPlaceholder } from "../../lib/patterns/placeholders.ts";
import { nodeClass, nodeTemplate } from "../../resources/index.ts";

function inFields(...fields: Text[]): Condition {
  return any(...fields.map((field) => holdsPlaceholder(field).at(field)));
}

function inEntries(tags: Dictionary<Text>): Condition {
  return tags.some((key, value) => any(holdsPlaceholder(key), holdsPlaceholder(value)).at(value));
}

export default rule({
  id: "placeholder-not-rendered",
  severity: "error",
  summary: "A template placeholder that was never replaced",
  stage: "rendered",
  on: nodeClass,
  when: ({ resource, spec, amiSelector }) => {
    const { subnetSelector, securityGroupSelector } = resource.as(nodeTemplate).spec;
    return any(
      inFields(spec.role, spec.instanceProfile),
      spec.amiSelectorTerms.some(({ alias, name, owner, ssmParameter, tags }) =>
        any(aliasHoldsPlaceholder(alias).at(alias), inFields(name, owner, ssmParameter), inEntries(tags)),
      ),
      spec.subnetSelectorTerms.some(({ tags }) => inEntries(tags)),
      spec.securityGroupSelectorTerms.some(({ name, tags }) => any(inFields(name), inEntries(tags))),
      ...[amiSelector, subnetSelector, securityGroupSelector].map(inEntries),
    );
  },
  message:
    "This value still contains a template placeholder. Nothing in AWS has that name, so the node class launches no nodes or selects the wrong resources.",
  remedy: "Replace it before you apply the file, for example with envsubst or Helm.",
  details: `A file may be a template that a later step fills in, so this is reported only at admission, on the output of
a chart, and with \`--rendered\`. User data, where \`$\` is normal, and \`*\` wildcards are left alone.`,
  symptoms: [
    "SubnetSelector did not match any Subnets",
    "SecurityGroupSelector did not match any SecurityGroups",
    "ignoring nodepool, not ready",
  ],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/ami.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/concepts/nodeclasses.md",
  ],
});
