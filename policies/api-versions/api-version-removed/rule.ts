import { rule } from "../../../codegen/dsl/index.ts";
import { ALPHA, BETA, resourcesOf } from "../../lib/releases/api-versions.ts";

export default rule({
  id: "api-version-removed",
  severity: "error",
  summary: "An API version that Karpenter no longer serves",
  versions: { karpenter: ">=0.33.0" },
  on: resourcesOf(ALPHA, BETA),
  when: (resource, cluster) => resource.apiIs("removed", cluster),
  at: ({ apiVersion }) => apiVersion,
  message:
    "This Karpenter release no longer serves this API version: the apply fails, or an old CRD takes the object and nothing reads it.",
  remedy:
    "Migrate it to a current NodePool or EC2NodeClass. Fields have moved, so a new apiVersion alone is not enough.",
  details: `Provisioner, Machine and AWSNodeTemplate were last served by 0.32, and the \`v1beta1\` kinds by 1.0. If the
cluster still runs such a release, say so with \`--karpenter-version\`. Other rules judge the object all the same.`,
  symptoms: [
    'no matches for kind "Provisioner"',
    'no matches for kind "AWSNodeTemplate"',
    'in version "karpenter.sh/v1beta1"',
    'in version "karpenter.k8s.aws/v1beta1"',
  ],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/upgrading/upgrade-guide.md",
  ],
});
