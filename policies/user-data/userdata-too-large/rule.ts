import { rule } from "../../../codegen/dsl/index.ts";
import { isTooLarge } from "../../lib/user-data/size.ts";
import { nodeClass } from "../../resources/index.ts";

export default rule({
  id: "userdata-too-large",
  severity: "error",
  summary: "User data over the 16 KB that EC2 takes",
  on: nodeClass,
  when: isTooLarge,
  at: ({ spec }) => spec.userData,
  message: "The user data is over 16,384 bytes, so EC2 launches no instance.",
  remedy: "Build the content into the image, or fetch it at boot.",
  details: `The limit counts UTF-8 bytes. Comments do not count for the Bottlerocket family, up to 64 KB in all, since Karpenter writes the TOML anew.
No other rule reads user data of more than 16,384 characters.`,
  symptoms: ["InvalidUserData.Malformed", "User data is limited to 16384 bytes", "UserDataSizeLimitExceeded"],
  references: [
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/custom.go",
    "https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/bootstrap/bottlerocketsettings.go",
  ],
});
