// The disks, metadata service and network cards of an instance.
import { all, any, model, not, refuse, type Condition, type Struct } from "../../codegen/dsl/index.ts";
import type { Constraint, NumberModel, ObjectModel, StringModel } from "../../codegen/ir/model.ts";
import { has, lacks } from "../../karpenter/releases/versions.ts";
import { runsLateBeta, since } from "./common.ts";
import { EARLY_VOLUME_SIZE, QUANTITY, VOLUME_SIZE } from "./formats.ts";

const { string, integer, boolean, intOrString, list, object } = model;

const VOLUME_TYPES = ["gp3", "gp2", "io1", "io2", "st1", "sc1", "standard"];
const SWITCH = ["enabled", "disabled"];

const alphaEbsFields = {
  deleteOnTermination: boolean({ description: "Whether the volume is deleted with the instance." }),
  encrypted: boolean({ description: "Whether the volume is encrypted at rest." }),
  iops: integer({
    description: "I/O operations a second. `io1` and `io2` need it, `gp3` takes it, the others do not.",
  }),
  kmsKeyID: string({
    description:
      "The KMS key to encrypt with. Unless its policy lets Karpenter's role use it, instances stop right after launch.",
  }),
  snapshotID: string({ description: "The snapshot that the volume starts as a copy of." }),
  throughput: integer({ description: "MiB a second, for `gp3` only." }),
  volumeSize: intOrString({
    description: "The size with its unit, such as `100Gi`. With `snapshotID` it may be left out.",
    format: QUANTITY,
  }),
  volumeType: string({ description: "The EBS volume type.", suggestions: VOLUME_TYPES }),
};

const betaEbsFields: typeof alphaEbsFields = {
  ...alphaEbsFields,
  volumeSize: {
    ...alphaEbsFields.volumeSize,
    format: VOLUME_SIZE,
    varies: (cluster) =>
      runsLateBeta(cluster, "volumeSizeAsText") ? { textOnly: true } : { format: EARLY_VOLUME_SIZE },
  },
  volumeType: { ...alphaEbsFields.volumeType, enum: VOLUME_TYPES },
};

function needsSize({ snapshotID, volumeSize }: Struct<typeof alphaEbsFields>): Constraint {
  return refuse(all(snapshotID.isAbsent(), volumeSize.isAbsent()), "A volume needs volumeSize or snapshotID.");
}

export function lacksIops({ volumeType, iops }: Struct<typeof alphaEbsFields>): Condition {
  return all(volumeType.isOneOf(["io1", "io2", "io2a"]), iops.isAbsent()).at(volumeType);
}

const EBS = "The EBS volume to attach.";

const ebs = object(
  {
    ...betaEbsFields,
    volumeSize: intOrString({
      description: alphaEbsFields.volumeSize.description,
      format: VOLUME_SIZE,
      textOnly: true,
    }),
    volumeType: string({
      description: alphaEbsFields.volumeType.description,
      enum: [...VOLUME_TYPES, "io2a"],
      varies: (cluster) => lacks(cluster, "io2aVolumes") && { enum: VOLUME_TYPES },
    }),
    volumeInitializationRate: integer({
      description: "How fast the snapshot is copied into the volume, in MiB a second.",
      since: since("volumeInitializationRate"),
      minimum: 100,
      maximum: 300,
    }),
  },
  {
    description: EBS,
    constraints: (volume, cluster) => {
      const { volumeInitializationRate: rate, snapshotID } = volume;
      const lacksSnapshot = any(all(snapshotID.isAbsent(), volume.volumeSize.isPresent()), snapshotID.equals(""));
      return [
        needsSize(volume),
        refuse(all(rate.isPresent(), lacksSnapshot).at(rate), "volumeInitializationRate needs a snapshotID."),
        refuse(has(cluster, "iopsRequired") && lacksIops(volume), "This volume type needs iops."),
      ];
    },
  },
);

const deviceName = string({
  description:
    "The device to attach as. The root is `/dev/xvda` on Amazon Linux and `/dev/sda1` on Windows; Bottlerocket keeps images and pods on `/dev/xvdb`.",
});

const mapping = object({
  deviceName,
  rootVolume: boolean({
    description: "Marks the volume that holds the kubelet's data, and so sets ephemeral storage.",
  }),
  ebs,
});

export const blockDeviceMappings = list(mapping, {
  description: "The volumes of each node. A list here replaces all of the AMI family's default volumes.",
  maxSize: 50,
  constraints: (mappings) => [
    refuse(
      mappings.count(({ rootVolume }) => rootVolume.equals(true)).greaterThan(1),
      "Only one mapping can have rootVolume: true.",
    ),
  ],
});

const betaEbs = object(betaEbsFields, { description: EBS, constraints: (volume) => [needsSize(volume)] });

export const betaBlockDeviceMappings = { ...blockDeviceMappings, items: object({ ...mapping.fields, ebs: betaEbs }) };

export const alphaBlockDeviceMappings = list(
  object({ deviceName, ebs: object(alphaEbsFields, { description: EBS }) }),
  {
    description: blockDeviceMappings.description,
  },
);

const metadataFields = {
  httpEndpoint: string({
    description: "Whether the instance has a metadata service. EKS images cannot boot without it.",
    suggestions: SWITCH,
  }),
  httpProtocolIPv6: string({
    description: "Whether the metadata service also answers over IPv6.",
    suggestions: SWITCH,
  }),
  httpPutResponseHopLimit: integer({
    description: "With 1, only the host's network gets a token. With 2 or more, pods can take on the node's IAM role.",
  }),
  httpTokens: string({
    description: "`required` allows only IMDSv2. `optional` also answers requests that carry no token.",
    suggestions: ["required", "optional"],
  }),
};

export const alphaMetadataOptions = object(metadataFields, {
  description: "Who can reach the instance metadata service, and how.",
});

/** The defaults differ between API versions, which rules read through one model, so rules do not see them. */
export function metadataOptions(hopLimit: number): ObjectModel<typeof metadataFields> {
  const closed = (field: StringModel, serverDefault: string): StringModel => ({
    ...field,
    enum: field.suggestions,
    serverDefault,
  });
  const hops: NumberModel = { ...metadataFields.httpPutResponseHopLimit, minimum: 1, maximum: 64 };
  const fields = {
    httpEndpoint: closed(metadataFields.httpEndpoint, "enabled"),
    httpProtocolIPv6: closed(metadataFields.httpProtocolIPv6, "disabled"),
    httpPutResponseHopLimit: { ...hops, serverDefault: hopLimit },
    httpTokens: closed(metadataFields.httpTokens, "required"),
  };
  return { ...alphaMetadataOptions, fields, serverDefault: {} };
}

export const connectionTracking = object(
  {
    tcpEstablishedTimeout: integer({
      description: "The seconds that an idle TCP connection stays tracked. EC2's default depends on the instance type.",
      minimum: 60,
      maximum: 432_000,
    }),
    udpStreamTimeout: integer({
      description: "The seconds that an idle UDP flow stays tracked after several exchanges. EC2's default is 180.",
      minimum: 60,
      maximum: 180,
    }),
    udpTimeout: integer({
      description: "The seconds that an idle UDP flow stays tracked after one exchange at most. EC2's default is 30.",
      minimum: 30,
      maximum: 60,
    }),
  },
  {
    description: "How long security groups remember idle connections of the node's network interfaces.",
    since: since("connectionTracking"),
    constraints: ({ tcpEstablishedTimeout, udpStreamTimeout, udpTimeout }) => [
      refuse(
        all(tcpEstablishedTimeout.isAbsent(), udpStreamTimeout.isAbsent(), udpTimeout.isAbsent()),
        "Set at least one timeout, or leave the block out.",
      ),
    ],
  },
);

export const cpuOptions = object(
  {
    nestedVirtualization: string({
      description: "Whether nodes can run virtual machines. `enabled` keeps to the instance types that support it.",
      enum: SWITCH,
    }),
  },
  { description: "Processor features of the instances.", since: since("cpuOptions") },
);

export const enclaveOptions = object(
  {
    enabled: boolean({
      description: "Whether instances can run enclaves. `true` keeps to the instance types that support them.",
    }),
  },
  { description: "AWS Nitro Enclaves on the instances.", since: since("enclaveOptions"), required: ["enabled"] },
);

const networkInterface = object(
  {
    networkCardIndex: integer({ description: "The network card, counted from 0.", minimum: 0 }),
    deviceIndex: integer({ description: "The interface's position on its card, counted from 0.", minimum: 0 }),
    interfaceType: string({
      description: "`interface` carries IP traffic. `efa-only` is an Elastic Fabric Adapter that takes no address.",
      enum: ["interface", "efa-only"],
    }),
  },
  { required: ["networkCardIndex", "deviceIndex", "interfaceType"] },
);

export const networkInterfaces = list(networkInterface, {
  description: "The network interfaces to launch with. One must be the primary: an `interface` at card 0, device 0.",
  since: since("networkInterfaces"),
  maxSize: 150,
  constraints: (cards) => {
    type Card = Struct<typeof networkInterface.fields>;
    const isEfa = (card: Card): Condition => card.interfaceType.equals("efa-only");
    const sharesCard = (card: Card, other: Card): Condition => card.networkCardIndex.equals(other.networkCardIndex);
    const hasPrimary = cards.some((card) =>
      all(card.networkCardIndex.equals(0), card.deviceIndex.equals(0), card.interfaceType.equals("interface")),
    );
    return [
      refuse(
        all(cards.hasMembers(), not(hasPrimary)),
        "The list needs a primary interface: networkCardIndex 0, deviceIndex 0 and interfaceType interface.",
      ),
      refuse(
        cards.some((card) =>
          cards
            .count((other) => all(sharesCard(card, other), card.deviceIndex.equals(other.deviceIndex)))
            .greaterThan(1),
        ),
        "Two interfaces have the same networkCardIndex and deviceIndex.",
      ),
      refuse(
        cards.some((card) => cards.count((other) => all(sharesCard(card, other), isEfa(other))).greaterThan(1)),
        "A network card can have only one efa-only interface.",
      ),
    ];
  },
});
