import { rule } from "../../../codegen/dsl/index.ts";
import { ALPHA, BETA, resourcesOf } from "../../lib/releases/api-versions.ts";

export default rule({
  id: "api-version-deprecated",
  severity: "info",
  summary: "An old API version that the target still serves",
  versions: { karpenter: "<1.1.0" },
  on: resourcesOf(ALPHA, BETA),
  when: (resource, cluster) => resource.apiIs("served", cluster),
  at: ({ apiVersion }) => apiVersion,
  message: "This release still serves this API version, but the alpha kinds end with 0.32 and v1beta1 with 1.0.",
  remedy: "Migrate the object before you upgrade past that release.",
  details: `Only 0.32 serves both the alpha and the beta kinds, and 1.0 is the last to serve both \`v1beta1\` and
\`v1\`, so an upgrade has to stop at each.`,
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/website/content/en/preview/upgrading/upgrade-guide.md",
  ],
});
