import { nodeClass } from "../pools/objects.ts";

export function nodeClassWith(userData: string, amiFamily = "Custom") {
  const terms = [{ tags: { "karpenter.sh/discovery": "main" } }];
  return nodeClass({
    amiFamily,
    amiSelectorTerms: [{ id: "ami-0123456789abcdef0" }],
    role: "main-node",
    subnetSelectorTerms: terms,
    securityGroupSelectorTerms: terms,
    userData,
  });
}
