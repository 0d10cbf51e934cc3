// Messages whose cause is in AWS, in the image or in the controller itself.
import { elsewhere, harmless } from "./symptom.ts";

export const outside = [
  elsewhere(
    "selector-matches-nothing",
    [
      "no subnets matched selector",
      "SubnetSelector did not match",
      "SubnetsNotFound",
      "SecurityGroupSelector did not match",
      "SecurityGroupsNotFound",
      "no security groups exist given constraints",
      "no subnets found",
    ],
    "No subnet or security group in the account has what the selector asks for. They usually lack the discovery tag; a manifest is at fault only if the selector is misspelt or was never filled in.",
    ["placeholder-not-rendered"],
  ),
  elsewhere(
    "no-capacity",
    [
      "InsufficientInstanceCapacity",
      "InsufficientCapacityError",
      "insufficient capacity",
      "UnfulfillableCapacity",
      "removing offering from offerings",
    ],
    "EC2 has none of these instances at the moment. Karpenter tries other types and zones, if the pool allows any.",
  ),
  elsewhere(
    "quota",
    ["VcpuLimitExceeded", "MaxSpotInstanceCountExceeded", "InstanceLimitExceeded"],
    "The account has reached an EC2 quota.",
  ),
  elsewhere(
    "permission",
    [
      "UnauthorizedOperation",
      "AccessDenied",
      "is not authorized to perform",
      "unauthorized to call ec2:",
      "permission is not allowed",
      "ServiceLinkedRoleCreationNotPermitted",
      "WebIdentityErr",
      "is forbidden: User",
    ],
    "The caller lacks a permission. Look at its IAM role, the service control policies and its RBAC.",
  ),
  elsewhere(
    "throttled",
    ["RequestLimitExceeded", "ThrottlingException", "Rate exceeded", "client-side throttling"],
    "An API is limiting the rate of calls. The caller retries.",
  ),
  elsewhere(
    "addresses-exhausted",
    [
      "InsufficientFreeAddressesInSubnet",
      "failed to assign an IP address to container",
      "postIpamFailure",
      "unable to allocate IP",
    ],
    "The network has no address for the pod or node. The subnet or the node's range is full, or the node's pod limit is above what its interfaces can hold.",
    ["max-pods-above-eni-limit", "max-pods-above-some-eni-limits"],
  ),
  elsewhere(
    "controller-cannot-reach-metadata",
    ["ec2imds: GetRegion"],
    "The controller asked the metadata service for its region and could not reach it. Set AWS_REGION on the controller.",
  ),
  elsewhere(
    "image-permissions",
    ["Failed to locate executable"],
    "A program in the image is missing or may not be run, as happens in hardened images.",
  ),
  elsewhere(
    "controller-made-invalid-claim",
    ["creating node claim…label domain…is restricted"],
    "The controller built a NodeClaim that its own CRD refuses. Bring the CRDs and the controller to the same, recent release.",
  ),
  elsewhere(
    "node-lacks-label",
    ["required label…doesn't exist", "doesn't have required label"],
    "The node lacks a label that Karpenter sets at launch, so it cannot be priced or removed. No manifest field is known to cause this.",
  ),
  elsewhere(
    "interruption",
    [
      "Spot interruption warning",
      "SpotInterrupted",
      "rebalance recommendation",
      "from interruption message",
      "Interruption triggered termination",
      "Reservation interruption warning",
      "unhealthy warning was triggered",
      "deleting unhealthy node",
      "detected unhealthy instance",
    ],
    "EC2 is taking the instance back, or it is unhealthy. No annotation or budget prevents that.",
    ["capacity-type-unconstrained"],
  ),
  elsewhere(
    "queue-missing",
    ["NonExistentQueue", "QueueDoesNotExist", "failed to create valid sqs provider"],
    "The interruption queue in the controller's settings cannot be found.",
  ),
  elsewhere(
    "webhook-unreachable",
    ["failed calling webhook", "conversion webhook for", "TLS handshake error"],
    "The API server and a webhook cannot talk to each other. Look at the webhook's Service, its certificate and the security groups.",
  ),
  harmless(
    "write-conflict",
    ["the object has been modified"],
    "Two writers changed an object at once. The controller reads it again and retries.",
  ),
];
