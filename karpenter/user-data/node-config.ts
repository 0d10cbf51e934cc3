// NodeConfigs as nodeadm decodes them: a wrong type is fatal, and an unknown field is ignored.
import type { Problem } from "../problem.ts";
import { isMasked, type Mask } from "./masked.ts";
import {
  each,
  isRecord,
  STRING_MAP,
  STRINGS,
  ignoredFields,
  valueAt,
  wrongTypes,
  type Fields,
  type Hint,
  type Shape,
} from "./shapes.ts";
import { parseToml } from "./toml.ts";
import { parseYaml, type ParsedYaml } from "./yaml.ts";

export const NODE_CONFIG_TYPE = "application/node.eks.aws";
export const NODE_CONFIG_API_VERSION = "node.eks.aws/v1alpha1";

/** The kubelet decodes these after nodeadm has passed them on. It has many more. */
const KUBELET_CONFIG: Fields = {
  ...each(STRING_MAP, "kubeReserved systemReserved evictionHard evictionSoft evictionSoftGracePeriod"),
  ...each(
    "integer",
    `podsPerCore podPidsLimit registryPullQPS registryBurst eventRecordQPS eventBurst kubeAPIQPS kubeAPIBurst
    imageGCHighThresholdPercent imageGCLowThresholdPercent containerLogMaxFiles maxParallelImagePulls evictionMaxPodGracePeriod`,
  ),
  ...each("boolean", "serializeImagePulls cpuCFSQuota failSwapOn"),
  ...each("string", "containerLogMaxSize shutdownGracePeriod shutdownGracePeriodCriticalPods cpuManagerPolicy"),
  allowedUnsafeSysctls: STRINGS,
  featureGates: { mapOf: "boolean" },
};

/** Under AL2023 Karpenter replaces these, so their types do not matter. */
const REPLACED_KUBELET_CONFIG: Fields = {
  maxPods: "integer",
  clusterDNS: STRINGS,
  registerWithTaints: { listOf: STRING_MAP },
};

function nodeConfigShape(kubeletConfig: Fields): Shape {
  const spec: Fields = {
    cluster: {
      fields: { ...each("string", "name apiServerEndpoint certificateAuthority cidr id"), enableOutpost: "boolean" },
    },
    containerd: { fields: { config: "string", baseRuntimeSpec: { mapOf: "anything" } } },
    instance: {
      fields: {
        localStorage: { fields: { strategy: "string", mountPath: "string", disabledMounts: STRINGS } },
        environment: { mapOf: STRING_MAP },
        network: { fields: each(STRINGS, "nameservers domains") },
      },
    },
    kubelet: { fields: { config: { fields: kubeletConfig, open: true }, flags: STRINGS, maxPodsExpression: "string" } },
    featureGates: { mapOf: "boolean" },
    // The nodeadm of hybrid nodes has it.
    hybrid: "anything",
  };
  // Under MIME headers with no boundary, nodeadm reads the headers as YAML too.
  return {
    fields: { ...each("anything", "apiVersion kind metadata MIME-Version Content-Type"), spec: { fields: spec } },
  };
}

/** Those of a MIME document with this boundary, or else all of the text. */
export function parseNodeConfigs(userData: string, boundary: string | undefined, mask: Mask): ParsedYaml[] {
  if (boundary === undefined) return [parseYaml(mask(userData))];
  const parts: ParsedYaml[] = [];
  const delimiter = `\n--${boundary}`;
  let start = 0;
  for (const [index, piece] of userData.split(delimiter).entries()) {
    if (index > 0 && piece.startsWith("--")) break;
    const headers = /^[ \t]*\r?\n(?:[^\r\n]+\r?\n)*\r?\n/.exec(piece)?.[0] ?? "";
    const body = piece.slice(headers.length);
    const type = /^content-type:[ \t]*([^\s;]+)/im.exec(headers)?.[1]?.toLowerCase();
    const isEncoded = /^[A-Za-z\d+/=\s]+$/.test(body) || /quoted-printable/i.test(headers);
    if (type === NODE_CONFIG_TYPE && !isEncoded) parts.push(parseYaml(mask(body), start + headers.length));
    start += piece.length + delimiter.length;
  }
  return parts;
}

const STOPS = "nodeadm stops, and the node never joins the cluster";

function headerFaults({ value, offsetOf }: ParsedYaml): Problem[] {
  if (value === undefined || isMasked(value)) return [];
  return Object.entries({ apiVersion: NODE_CONFIG_API_VERSION, kind: "NodeConfig" })
    .filter(([key, expected]) => valueAt(value, [key]) !== expected && !isMasked(valueAt(value, [key])))
    .slice(0, 1)
    .map(([key, expected]) => ({
      message: `nodeadm reads this as a NodeConfig, but its ${key} is not ${expected}. ${STOPS}.`,
      offset: offsetOf?.([key]),
    }));
}

function textFaults({ value, offsetOf }: ParsedYaml, mask: Mask): Problem[] {
  const faultAt = (path: string[], find: (text: string) => string | undefined): Problem[] => {
    const text = valueAt(value, path);
    const message = typeof text === "string" ? find(text) : undefined;
    return message ? [{ message, offset: offsetOf?.(path) }] : [];
  };
  return [
    ...faultAt(["spec", "cluster", "certificateAuthority"], (text) =>
      text.startsWith("-----BEGIN") ? `certificateAuthority is PEM, but must be base64. ${STOPS}.` : undefined,
    ),
    ...faultAt(["spec", "containerd", "config"], (text) => {
      const { error } = parseToml(mask(text));
      return error && `spec.containerd.config is not valid TOML: ${error.message}. ${STOPS}.`;
    }),
  ];
}

export function decodingFaults(config: ParsedYaml, { managed }: { managed: boolean }, mask: Mask): Problem[] {
  const { error } = config;
  if (error)
    return [{ ...error, message: `The NodeConfig is not valid YAML: ${error.message}. None of it is applied.` }];
  const header = headerFaults(config);
  if (header.length > 0) return header;
  const shape = nodeConfigShape(managed ? KUBELET_CONFIG : { ...KUBELET_CONFIG, ...REPLACED_KUBELET_CONFIG });
  return [...wrongTypes(config, shape, "The node never joins the cluster"), ...textFaults(config, mask)];
}

/** Text that Karpenter would pass to nodeadm, since it parses as a map or as nothing. */
export function isLabelledNodeConfig({ value }: ParsedYaml): boolean {
  return value === null || isRecord(value);
}

export function ignoredContent(config: ParsedYaml, hint: Hint): Problem[] {
  if (headerFaults(config).length > 0) return [];
  const { secondDocument: offset } = config;
  return [
    ...ignoredFields(config, nodeConfigShape({}), "nodeadm", hint),
    ...(offset === undefined
      ? []
      : [{ message: "nodeadm reads only the first YAML document of a part, and ignores this one.", offset }]),
  ];
}
