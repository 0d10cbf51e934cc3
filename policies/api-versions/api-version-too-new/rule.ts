import { rule } from "../../../codegen/dsl/index.ts";
import { BETA, resourcesOf, V1 } from "../../lib/releases/api-versions.ts";

export default rule({
  id: "api-version-too-new",
  severity: "error",
  summary: "An API version that your Karpenter release does not serve yet",
  versions: { karpenter: "<1.0.0" },
  on: resourcesOf(BETA, V1),
  when: (resource, cluster) => resource.apiIs("unborn", cluster),
  at: ({ apiVersion }) => apiVersion,
  message: "Your Karpenter release is older than this API version, so the apply fails.",
  remedy: "Upgrade Karpenter and its CRDs first, or write the object in an API version that your release serves.",
  details: `\`v1beta1\` came with 0.32 and \`v1\` with 1.0. The patches from 0.33.6, 0.34.7, 0.35.6, 0.36.3 and 0.37.1
on also have \`v1\` in their CRDs, and are left alone.`,
  symptoms: ['in version "karpenter.sh/v1"', 'in version "karpenter.k8s.aws/v1"'],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/upgrading/upgrade-guide.md",
    "https://github.com/aws/karpenter-provider-aws/blob/v0.37.1/pkg/apis/crds/karpenter.k8s.aws_ec2nodeclasses.yaml",
  ],
});
