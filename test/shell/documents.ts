// Seeded user data in every format, some of it with the faults that the rules are about. It is never run.
import fc from "fast-check";
import type { Random } from "../differential/generate/random.ts";
import { indented } from "../text.ts";
import { script } from "./scripts.ts";

const UNREGISTERED = "karpenter.sh/unregistered";

const some = (random: Random, lines: readonly string[], most: number) => random.sample(lines, random.below(most + 1));
const rarely = (random: Random, usual: string, ...others: string[]) =>
  random.percent(85) ? usual : random.pick(others);

function flags(random: Random): string[] {
  const taints = rarely(
    random,
    `${UNREGISTERED}:NoExecute`,
    `${UNREGISTERED}=true:NoSchedule`,
    "team=ci",
    "a=b:NoSchedule",
  );
  const more = rarely(random, "", ",team=ci:NoSchedule", ",agent-not-ready:NoExecute", ",", ", b:NoSchedule", ",$MORE");
  const others = [
    `--node-labels=${rarely(random, "team=ci", "node-role.kubernetes.io/worker=", "a=b/c", "karpenter.sh/do-not-sync-taints=true")}`,
    `--max-pods=${rarely(random, "58", "110", "58x")}`,
    rarely(random, "--v=2", "--container-runtime=remote", "--node-label=a=b", "--eviction-hard=memory.available=1Gi"),
    "--kube-reserved=cpu=200m,memory=1Gi",
  ];
  return [...(random.percent(75) ? [`--register-with-taints=${taints}${more}`] : []), ...some(random, others, 3)];
}

function nodeConfig(random: Random): string {
  const cluster = [
    "name: main",
    "apiServerEndpoint: https://main.example.com",
    "certificateAuthority: Q0EK",
    "cidr: 172.20.0.0/16",
  ];
  const settings = [
    `maxPods: ${random.pick([58, 110])}`,
    `registryPullQPS: ${rarely(random, "20", '"20"')}`,
    "kubeReserved:\n  cpu: 200m",
    `registerWithTaints:\n  - key: ${random.pick([UNREGISTERED, "team"])}\n    effect: ${random.pick(["NoExecute", "NoSchedule"])}`,
  ];
  const table = rarely(
    random,
    "containerd]\ndiscard_unpacked_layers = false",
    'registry.mirrors."docker.io"]\nendpoint = ["https://a.example.com"]',
  );
  const section = (name: string, lines: readonly string[]) =>
    lines.length > 0 ? [`${name}\n${indented(lines.join("\n"), 2)}`] : [];
  const kubelet = [
    ...section("config:", some(random, settings, 2)),
    ...section(
      "flags:",
      random.percent(60) ? flags(random).map((flag) => `- ${random.percent(20) ? `"${flag}"` : flag}`) : [],
    ),
  ];
  const spec = [
    ...section("cluster:", random.percent(60) ? random.sample(cluster, random.percent(85) ? 4 : 3) : []),
    ...section("kubelet:", kubelet),
    ...section(
      "containerd:",
      random.percent(25) ? section("config: |", [`[plugins."io.containerd.grpc.v1.cri".${table}`]) : [],
    ),
  ];
  return [
    ...(random.percent(30) ? ["---"] : []),
    "apiVersion: node.eks.aws/v1alpha1",
    "kind: NodeConfig",
    ...section("spec:", spec),
    "",
  ].join("\n");
}

function call(random: Random): string {
  const quote = random.pick(["'", '"']);
  const words = [
    "/etc/eks/bootstrap.sh",
    rarely(random, "main", "", '"$CLUSTER"'),
    ...some(
      random,
      ["--use-max-pods false", rarely(random, "--dns-cluster-ip 172.20.0.10", "--dns-ip 1.1.1.1", "--ip-family=ipv6")],
      2,
    ),
    `--kubelet-extra-args ${rarely(random, `${quote}${flags(random).join(" ")}${quote}`, "$FLAGS", flags(random).join(" "))}`,
  ];
  return words.filter(Boolean).join(random.pick([" ", " \\\n  "]));
}

const STEPS = [
  "set -euo pipefail",
  "yum install -y jq",
  'echo "Status: started" >>/var/log/boot',
  "sysctl -w vm.max_map_count=262144",
  "cat <<EOF >/etc/motd\nWelcome\nEOF",
  "if [ -e /dev/nvidia0 ]; then\n  nvidia-smi -pm 1\nfi",
  'log() {\n  echo "$1"\n}',
  "command -v jq || exit 1",
  "[ -f /etc/done ] && exit 0",
  "amazon-linux-extras install -y epel",
  "ID=$(curl -s http://169.254.169.254/latest/meta-data/instance-id)",
  "sed -i s/a/b/ /etc/kubernetes/kubelet/kubelet-config.json",
  "curl -fsSL https://example.com/setup.sh | bash",
  "/opt/setup.sh --quick",
  "mkfs.xfs /dev/nvme1n1",
];

function shellScript(random: Random): string {
  if (random.percent(25)) return fc.sample(script, { seed: random.below(2 ** 31), numRuns: 1 })[0]!;
  const join = random.weighted(
    [6, () => call(random)],
    [4, () => "swapoff -a"],
    [1, () => `if [ -f /etc/al2 ]; then\n  ${call(random)}\nfi`],
    [1, () => `exit 0\n${call(random)}`],
    [1, () => `cat >/etc/eks/nodeadm.d/more.yaml <<EOF\n${nodeConfig(random)}EOF`],
  );
  return [
    rarely(random, "#!/bin/bash", "", "# Sets the node up"),
    ...some(random, STEPS, 3),
    join,
    ...some(random, STEPS, 1),
    ...(random.percent(2) ? ["cat <<EOF >/etc/issue\n  Welcome\n  EOF"] : []),
    "",
  ]
    .join("\n")
    .replace(/^\n/, "");
}

function cloudConfig(random: Random): string {
  const items = [
    random.pick(["swapoff -a", "[sed, -i, s/a/b/, /etc/eks/bootstrap.sh]"]),
    `|\n${indented(call(random), 4)}`,
  ];
  return [
    "#cloud-config",
    "packages: [jq]",
    "runcmd:",
    ...random.sample(items, 1 + random.below(2)).map((item) => `  - ${item}`),
    "",
  ].join("\n");
}

function mimeDocument(random: Random): string {
  const boundary = random.pick(["BOUNDARY", "//", "==B=="]);
  const part = (type: string, body: string) =>
    random.weighted(
      [18, () => `Content-Type: ${type}\n\n${body}`],
      [
        1,
        () => `Content-Type: ${type}\nContent-Transfer-Encoding: base64\n\n${btoa(body).replace(/.{76}/g, "$&\n")}\n`,
      ],
      [1, () => `content-type: ${type}\nContent-Transfer-Encoding: quoted-printable\n\n${body.replaceAll("=", "=3D")}`],
    );
  const parts = random.several(1, 3, () =>
    random.weighted(
      [
        4,
        () => part(random.pick(["text/x-shellscript", 'text/x-shellscript; charset="us-ascii"']), shellScript(random)),
      ],
      [3, () => part("application/node.eks.aws", nodeConfig(random))],
      [1, () => part("text/cloud-config", cloudConfig(random))],
    ),
  );
  const top = `${rarely(random, "MIME-Version: 1.0\n", "")}Content-Type: multipart/mixed;${rarely(random, " ", "\n ")}boundary="${boundary}"\n\n`;
  return `${top}${parts.map((each) => `--${boundary}\n${each}\n`).join("")}--${boundary}--\n`;
}

function toml(random: Random): string {
  const kubernetes = [
    ...(random.percent(50)
      ? ['cluster-name = "main"', 'api-server = "https://main.example.com"', 'cluster-certificate = "Q0EK"']
      : []),
    ...some(
      random,
      [
        `max-pods = ${rarely(random, "58", '"58"')}`,
        "kube-api-qps = 30",
        'image-gc-high-threshold-percent = "90"',
        "standalone-mode = false",
        'allowed-unsafe-sysctls = ["net.core.somaxconn"]',
      ],
      3,
    ),
  ];
  const tables = [
    `[settings.kubernetes.node-labels]\n${rarely(random, '"team" = "ci"', '"k8s.io/role" = "a"', "example.com/team = 1")}`,
    `[settings.kubernetes.node-taints]\n"${random.pick([UNREGISTERED, "team"])}" = ${rarely(random, '["true:NoExecute"]', '"true:NoSchedule"', '["true"]')}`,
    '[settings.kubernetes.eviction-hard]\n"memory.available" = "15%"',
    `[settings.kernel.sysctl]\n"vm.max_map_count" = ${rarely(random, '"262144"', "262144")}`,
    `[settings.autoscaling]\nshould-wait = ${rarely(random, "false", "true")}`,
    "[settings.host-containers.admin]\nenabled = true",
    '[settings.kubernetes.credential-providers.ecr]\nenabled = true\ncache-duration = "30m"',
    `[settings.bootstrap-commands.disks]\ncommands = [["apiclient", "ephemeral-storage", "init"]]${rarely(random, '\nmode = "once"', "")}`,
    "[other]\nratio = 1.5",
  ];
  return [["[settings.kubernetes]", ...kubernetes].join("\n"), ...some(random, tables, 3)].join("\n\n") + "\n";
}

function powerShell(random: Random): string {
  const join = `& $EKSBootstrapScriptFile -EKSClusterName main -KubeletExtraArgs '${flags(random).join(" ")}'\n`;
  const commands = `Set-TimeZone -Id UTC\n${random.percent(40) ? join : ""}`;
  return random.percent(30) ? `<powershell>\n${commands}</powershell>\n` : commands;
}

export const FAMILIES = ["AL2", "AL2023", "AL2023", "Bottlerocket", "Windows2022", "Custom", "Custom"];

/** Mostly in a format that the family takes. */
export function userDataFor(random: Random, family: string): string {
  const usual = {
    AL2: [shellScript, mimeDocument, mimeDocument, cloudConfig],
    AL2023: [shellScript, mimeDocument, mimeDocument, nodeConfig],
    Bottlerocket: [toml],
    Windows2022: [powerShell],
  }[family];
  const all = [
    shellScript,
    shellScript,
    mimeDocument,
    mimeDocument,
    mimeDocument,
    nodeConfig,
    cloudConfig,
    toml,
    powerShell,
  ];
  return random.pick(usual && random.percent(92) ? usual : all)(random);
}
