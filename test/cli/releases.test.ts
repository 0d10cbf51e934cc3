import { describe, expect, it } from "vitest";
import { checkText } from "../../cli/library/index.ts";
import { LINES } from "../../karpenter/releases/table.ts";
import { lineName } from "../../karpenter/releases/versions.ts";

const nodeClass = (name: string, extra = ""): string => `
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: ${name} }
spec:
  role: node
  amiSelectorTerms: [{ alias: bottlerocket@v1.47.0 }]
  subnetSelectorTerms: [{ tags: { team: shop } }]
  securityGroupSelectorTerms: [{ tags: { team: shop } }]
  ${extra}
`;

const check = (text: string, options: object) => checkText(text, { config: false, ...options });

describe("the table", () => {
  it("has a row for each minor line, in order", () => {
    const next = ([major, minor]: number[]) => [`${major}.${minor! + 1}`, `${major! + 1}.0`];
    const names = LINES.map(lineName);
    const misplaced = names
      .slice(1)
      .filter((name, index) => !next(names[index]!.split(".").map(Number)).includes(name));
    expect(misplaced).toEqual([]);
  });

  it("brings each feature once", () => {
    const features = LINES.flatMap(({ brings = [] }) => brings);
    expect(features).toEqual([...new Set(features)]);
  });
});

describe("a release that is newer than the table", () => {
  const text = nodeClass(
    "a",
    "instanceStorePolicy: RAID10\n  kubelet: { registryPullQPS: 20 }\n  blockDeviceMappings: [{}]",
  );
  const newest = lineName(LINES.at(-1)!);
  const severities = async (options: object) => {
    const { findings, notes } = await check(text, options);
    const levels = Object.fromEntries(findings.map(({ rule, severity }) => [rule, severity]));
    return { levels, notes: notes.map(({ message }) => message) };
  };

  it("draws a note, and only warnings about what it may accept", async () => {
    expect(await severities({ karpenterVersion: "2.0" })).toMatchObject({
      levels: { "value-invalid": "warning", "kubelet-setting-refused": "warning", "block-device-incomplete": "error" },
      notes: [expect.stringContaining("Karpenter 2.0.0 is newer")],
    });
  });

  it("keeps the severity that the user set", async () => {
    const { levels } = await severities({ karpenterVersion: "2.0", rules: { "value-invalid": "error" } });
    expect(levels["value-invalid"]).toBe("error");
  });

  it("is not a later patch of a known line", async () => {
    expect(await severities({ karpenterVersion: `${newest}.99` })).toMatchObject({
      levels: { "value-invalid": "error", "kubelet-setting-refused": "error" },
      notes: [],
    });
  });
});

// The pairs are those of upstream's compatibility matrix, and of the notes of 1.16.
it.each([
  ["1.0.4", "1.31", "Kubernetes 1.31 needs Karpenter 1.0.5 or later."],
  ["1.0.5", "1.31.9", undefined],
  ["1.5", "1.34", "Karpenter 1.5 supports Kubernetes only up to 1.33."],
  ["1.15", "1.37.2", undefined],
  ["1.15", "1.26", undefined],
  ["1.16", "1.31.14", "Karpenter 1.16 needs Kubernetes 1.32 or later."],
  ["1.16", undefined, undefined],
  ["2.0", "1.20", undefined],
])("Karpenter %s on Kubernetes %s warns at most once", async (karpenterVersion, kubernetesVersion, reason) => {
  const { findings } = await check(["a", "b"].map((name) => nodeClass(name)).join("---"), {
    karpenterVersion,
    kubernetesVersion,
  });
  const warning = {
    rule: "kubernetes-version-unsupported",
    severity: "warning",
    message: expect.stringContaining(reason ?? ""),
  };
  expect(findings).toMatchObject(reason ? [warning] : []);
});

describe("an expression is an unknown amount", () => {
  const pool = `
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: { name: small }
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: a }
      requirements: [{ key: node.kubernetes.io/instance-type, operator: In, values: [m5.large] }]
`;
  // Of 8 GiB, 7.4 are left after the hypervisor's share, and under 7 after the default reservation.
  const pod = `
apiVersion: v1
kind: Pod
metadata: { name: big }
spec:
  nodeSelector: { karpenter.sh/nodepool: small }
  containers: [{ name: big, image: big, resources: { requests: { memory: 7200Mi } } }]
`;
  it.each([
    ["{}", false],
    ['{ kubeReserved: { memory: "vcpus * 16" } }', true],
    ['{ maxPods: "vcpus" }', true],
    ['{ maxPods: "vcpus", kubeReserved: { memory: 1Gi } }', false],
  ])("with the kubelet settings %s, a large pod may fit: %s", async (kubelet, mayFit) => {
    const { findings } = await check([nodeClass("a", `kubelet: ${kubelet}`), pool, pod].join("---"), {});
    expect(findings.some(({ fault }) => fault === "workload-fits-no-instance-type")).toBe(!mayFit);
  });
});
