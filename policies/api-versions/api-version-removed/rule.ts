import { rule } from "../../../codegen/dsl/index.ts";
import { releasesWith, releasesWithout } from "../../../karpenter/releases/versions.ts";
import { ALPHA, BETA, resourcesOf } from "../../lib/releases/api-versions.ts";

export default rule({
  id: "api-version-removed",
  summary: "An old Karpenter API version",
  on: resourcesOf(ALPHA, BETA),
  at: ({ apiVersion }) => apiVersion,
  cases: [
    {
      severity: "error",
      versions: releasesWith("alphaApiRemoved"),
      when: (resource, cluster) => resource.apiIs("removed", cluster),
      message:
        "Your Karpenter release no longer serves this API version. The apply fails, or an old CRD stores the object and Karpenter ignores it.",
      symptoms: [
        'no matches for kind "Provisioner"',
        'no matches for kind "AWSNodeTemplate"',
        'in version "karpenter.sh/v1beta1"',
        'in version "karpenter.k8s.aws/v1beta1"',
      ],
    },
    {
      id: "api-version-deprecated",
      severity: "info",
      versions: releasesWithout("betaApiRemoved"),
      when: (resource, cluster) => resource.apiIs("served", cluster),
      message:
        "This API version still works, but a later release removes it. The alpha kinds end with Karpenter 0.32, and v1beta1 ends with 1.0.",
    },
  ],
  remedy: "Migrate the object to the next API version. Fields have moved, so changing apiVersion alone is not enough.",
  details: `Provisioner, Machine and AWSNodeTemplate were last served by 0.32, and the \`v1beta1\` kinds by 1.0. If the
cluster still runs such a release, say so with \`--karpenter-version\`. Other rules judge the object all the same.

Only 0.32 serves both the alpha and the beta kinds, and 1.0 is the last to serve both \`v1beta1\` and
\`v1\`, so an upgrade has to stop at each.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/upgrading/upgrade-guide.md",
  ],
});
