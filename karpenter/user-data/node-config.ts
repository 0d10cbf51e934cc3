// NodeConfigs as nodeadm decodes them: a wrong type is fatal, and an unknown field is ignored.
import type { Path, Problem } from "../problem.ts";
import { KUBELET_SETTINGS } from "./kubelet/settings.ts";
import { isMasked } from "./masked.ts";
import { each, ignoredFields, STRING_MAP, STRINGS, valueAt, wrongTypes } from "./shapes.ts";
import type { Fields, Hint, Parsed, Shape } from "./shapes.ts";
import { parseToml } from "./toml.ts";
import type { ParsedYaml } from "./yaml.ts";

export const NODE_CONFIG_API_VERSION = "node.eks.aws/v1alpha1";

export const KUBELET_CONFIG = ["spec", "kubelet", "config"];

/** nodeadm passes the kubelet's settings on unread, and the kubelet decodes them. */
function nodeConfigShape(): Shape {
  const config = { fields: { ...KUBELET_SETTINGS, ...each("string", "apiVersion kind") }, ignoresCase: true };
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
    kubelet: { fields: { config, flags: STRINGS, maxPodsExpression: "string" } },
    featureGates: { mapOf: "boolean" },
    // The nodeadm of hybrid nodes has it.
    hybrid: "anything",
  };
  // Under MIME headers with no boundary, nodeadm reads the headers as YAML too.
  return {
    fields: { ...each("anything", "apiVersion kind metadata MIME-Version Content-Type"), spec: { fields: spec } },
  };
}

const NODE_CONFIG = nodeConfigShape();

const STOPS = "nodeadm stops, and the node never joins the cluster";

export function headerFaults({ value, offsetOf }: ParsedYaml): Problem[] {
  if (value === undefined || isMasked(value)) return [];
  return Object.entries({ apiVersion: NODE_CONFIG_API_VERSION, kind: "NodeConfig" })
    .filter(([key, expected]) => valueAt(value, [key]) !== expected && !isMasked(valueAt(value, [key])))
    .slice(0, 1)
    .map(([key, expected]) => ({
      message: `nodeadm reads this as a NodeConfig, but its ${key} is not ${expected}. ${STOPS}.`,
      offset: offsetOf?.([key]),
    }));
}

const CONTAINERD = ["spec", "containerd", "config"];
const CERTIFICATE = ["spec", "cluster", "certificateAuthority"];

export function containerdSettingsOf({ textAt }: ParsedYaml): Parsed {
  const text = textAt?.(CONTAINERD);
  return text ? parseToml(text) : {};
}

function textFaults(config: ParsedYaml): Problem[] {
  const faultAt = (path: Path, fault: string | false | undefined): Problem[] =>
    fault ? [{ message: `${fault}. ${STOPS}.`, offset: config.offsetOf?.(path) }] : [];
  const isPem = String(valueAt(config.value, CERTIFICATE)).startsWith("-----BEGIN");
  const { error } = containerdSettingsOf(config);
  return [
    ...faultAt(CERTIFICATE, isPem && "certificateAuthority is PEM, but must be base64"),
    ...faultAt(CONTAINERD, error && `spec.containerd.config is not valid TOML: ${error.message}`),
  ];
}

/** The type of a kubelet setting matters only if no later NodeConfig replaces it. */
export function decodingFaults(config: ParsedYaml, isReplaced: (path: Path) => boolean = () => false): Problem[] {
  const { error } = config;
  if (error) {
    return [{ ...error, message: `The NodeConfig is not valid YAML: ${error.message}. None of it is applied.` }];
  }
  const header = headerFaults(config);
  if (header.length > 0) return header;
  const matters = (path: Path): boolean => path[2] !== "config" || path.length === 3 || !isReplaced(path);
  return [...wrongTypes(config, NODE_CONFIG, "The node never joins the cluster", matters), ...textFaults(config)];
}

const REGISTRIES = ["io.containerd.grpc.v1.cri", "io.containerd.cri.v1.images"].map((plugin) => [
  "plugins",
  plugin,
  "registry",
]);

/** nodeadm's own containerd settings have a `config_path`, and containerd refuses mirrors beside one. */
export function conflictingMirrors(configs: readonly ParsedYaml[]): Problem[] {
  const all = configs.map(containerdSettingsOf);
  return REGISTRIES.flatMap((registry) => {
    const paths = all.map(({ value }) => valueAt(value, [...registry, "config_path"]));
    const configPath = paths.findLast((path) => path !== undefined);
    if (configPath === "" || isMasked(configPath)) return [];
    return all
      .filter(({ value }) => Object.keys(valueAt(value, [...registry, "mirrors"]) ?? {}).length > 0)
      .map(({ offsetOf }) => ({ offset: offsetOf?.([...registry, "mirrors"]) }));
  });
}

export function ignoredContent(config: ParsedYaml, hint: Hint): Problem[] {
  if (headerFaults(config).length > 0) return [];
  const { secondDocument: offset, repeatedKeys = [] } = config;
  return [
    ...ignoredFields(config, NODE_CONFIG, "The node", hint),
    ...repeatedKeys.map((at) => ({
      message: "This key is written again below, and nodeadm reads only the last.",
      offset: at,
    })),
    ...(offset === undefined
      ? []
      : [{ message: "nodeadm reads only the first YAML document of a part, and ignores this one.", offset }]),
  ];
}
