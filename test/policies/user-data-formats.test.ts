import { describe, expect, it } from "vitest";
import { createJudge } from "../../codegen/compile/judge.ts";
import { DEFAULT_KARPENTER_VERSION, families } from "../../policies/index.ts";

const rules = ["mime", "user-data", "nodeadm", "bottlerocket"].flatMap((family) => families[family]!);
const { judge } = createJudge(rules, { preset: "recommended", versions: { karpenter: DEFAULT_KARPENTER_VERSION } });

function findings(amiFamily: string, userData: string) {
  const spec = { amiFamily, amiSelectorTerms: [{ id: "ami-0123456789abcdef0" }], userData };
  return judge({ object: { apiVersion: "karpenter.k8s.aws/v1", kind: "EC2NodeClass", metadata: { name: "a" }, spec } });
}

const fired = (family: string, userData: string) => findings(family, userData).map(({ rule }) => rule.id);
const only = (id: string | undefined) => (id ? [id] : []);

const TOP = 'MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="B"\n';
const PART = "--B\nContent-Type: text/x-shellscript\n\n#!/bin/bash\necho hi\n";
const OPEN = `${TOP}\n${PART}`;
const MIME = `${OPEN}--B--\n`;
const HEADER = "apiVersion: node.eks.aws/v1alpha1\nkind: NodeConfig\n";
const NODE_CONFIG_PART = "--B\nContent-Type: application/node.eks.aws\n";
const KUBERNETES = "[settings.kubernetes]\n";
const LABELS = "[settings.kubernetes.node-labels]\n";
const TAINTS = "[settings.kubernetes.node-taints]\n";
const BASE64 = "IyEvYmluL2Jhc2gKZWNobyBoaQo=";

// Each row follows from what the Go library that Karpenter uses made of that text.
describe("agrees with Go's parsers", () => {
  it.each([
    ["sound", MIME, undefined],
    ["no final newline", MIME.trimEnd(), undefined],
    ["no closer", OPEN, "mime-unterminated"],
    ["an opening line last", `${OPEN}--B\n`, undefined],
    ["an opening line last, without a newline", `${OPEN}--B`, undefined],
    ["an opening line and a blank one last", `${OPEN}--B\n\n`, "mime-unterminated"],
    ["an indented closer", `${OPEN}  --B--\n`, "mime-unterminated"],
    ["a space after the closer", `${OPEN}--B-- \n`, undefined],
    ["a backslash after the closer", `${OPEN}--B--\\\n`, "mime-unterminated"],
    ["the closer of another boundary", `${OPEN}--C--\n`, "mime-unterminated"],
    ["a boundary that never appears", MIME.replace('"B"', '"C"'), "mime-content-dropped"],
    ["text after the closer", `${MIME}echo more\n`, "mime-text-outside-parts"],
    ["a part after the closer", `${MIME}${PART}--B--\n`, "mime-content-dropped"],
    ["a leading blank line", `\n${MIME}`, "mime-malformed"],
    ["a leading space", ` ${MIME}`, "mime-malformed"],
    ["no blank line after the top headers", `${TOP}${PART}--B--\n`, "mime-malformed"],
    ["no blank line after a part's header", MIME.replace("\n\n#!", "\n#!"), "mime-malformed"],
    ["the same before a NodeConfig", `${TOP}\n${NODE_CONFIG_PART}${HEADER}\n--B--\n`, "mime-content-dropped"],
    ["not multipart", "Content-Type: text/x-shellscript\n\n#!/bin/bash\necho hi\n", "mime-malformed"],
    ["no boundary parameter", MIME.replace('; boundary="B"', ""), "mime-malformed"],
    ["CRLF", MIME.replaceAll("\n", "\r\n"), undefined],
  ])("on MIME: %s", (_, text, id) => expect(fired("AL2023", text)).toEqual(only(id)));

  it.each([
    ["#!/bin/bash\necho hi\n", undefined],
    ["#!/bin/bash\n", "al2023-userdata-not-nodeconfig"],
    ["#!/bin/bash\n# nothing\n", "al2023-userdata-not-nodeconfig"],
    ["\n", "al2023-userdata-not-nodeconfig"],
    ["# comment\n", "al2023-userdata-not-nodeconfig"],
    ['#!/bin/bash\necho "a: b"\n', "al2023-userdata-not-nodeconfig"],
    ['#!/bin/bash\necho "Status: ok" >> /tmp/x\n', "al2023-userdata-not-nodeconfig"],
    ['#!/bin/bash\nset -e\necho "a: b"\n', undefined],
    ["#cloud-config\nruncmd:\n  - echo hi\n", "al2023-userdata-not-nodeconfig"],
    [`${HEADER}spec:\n  kubelet:\n   flags: [a\n`, "nodeconfig-invalid"],
    [`---\n${HEADER}`, undefined],
    [`${KUBERNETES}max-pods = 10\n`, "userdata-format-mismatch"],
    [BASE64, "userdata-base64"],
    ["<powershell>\nx\n</powershell>\n", "userdata-format-mismatch"],
  ])("on AL2023: %j", (text, id) => expect(fired("AL2023", text)).toEqual(only(id)));

  it.each([
    ["#!/bin/bash\necho hi\n", "bottlerocket-toml-invalid"],
    ["#!/bin/bash\n# c\n", undefined],
    ["MIME-Version: 1.0\n", "bottlerocket-toml-invalid"],
    ["apiVersion: x\n", "bottlerocket-toml-invalid"],
    [BASE64, "userdata-base64"],
    [`${TAINTS}a = "b:NoSchedule"\n`, "bottlerocket-toml-invalid"],
    [`${TAINTS}a = ["b:NoSchedule"]\n`, "userdata-taints-discarded"],
    [`${LABELS}foo.com/bar = "x"\n`, "bottlerocket-toml-invalid"],
    [`${LABELS}foo.bar = "x"\n`, "bottlerocket-toml-invalid"],
    [`${LABELS}a = true\n`, "bottlerocket-toml-invalid"],
    [`${KUBERNETES}max-pods = "10"\n`, "bottlerocket-toml-invalid"],
    [`${KUBERNETES}cluster-dns-ip = ["1.1.1.1"]\n`, "bottlerocket-toml-invalid"],
    [`${KUBERNETES}image-gc-high-threshold-percent = 80\n`, "bottlerocket-toml-invalid"],
    [KUBERNETES + KUBERNETES, "bottlerocket-toml-invalid"],
    ["[kubernetes]\nmax-pods = 1\n", "bottlerocket-setting-dropped"],
  ])("on TOML: %j", (text, id) => expect(fired("Bottlerocket", text)).toEqual(only(id)));
});

describe.each([
  "${X}",
  "$NAME",
  "{{ .Values.x }}",
  "<<X>>",
  "<name>",
  "__NAME__",
  '${lookup(a, "b")}',
  "%{ if x }1%{ endif }",
])("leaves the placeholder %s alone", (hole) => {
  it.each([
    [
      "Bottlerocket",
      `${KUBERNETES}registry-qps = ${hole}\ncluster-domain = "${hole}"\nallowed-unsafe-sysctls = ${hole}\n`,
    ],
    ["Bottlerocket", `${hole}\n${LABELS}${hole}\n${hole} = "a"\n`],
    [
      "Bottlerocket",
      `[settings.host-containers.${hole}]\nenabled = ${hole}\n[settings.kernel.sysctl]\n"a.b" = ${hole}\n`,
    ],
    ["AL2023", `${HEADER}spec:\n  kubelet:\n    flags: ${hole}\n    config:\n      ${hole}\n`],
    ["AL2023", `apiVersion: ${hole}\nkind: NodeConfig\nspec:\n  ${hole}: 1\n  instance: ${hole}\n`],
    ["AL2023", `#!/bin/bash\n${hole}\n`],
    ["AL2023", `${TOP}\n${NODE_CONFIG_PART}\n${hole}\n${PART}--B--\n${hole}\n`],
    ["AL2023", `${TOP}\n${hole}\n--B\nContent-Type: ${hole}\n\n${HEADER}--B--\n`],
    ["AL2", `${OPEN}${hole}\n`],
    ["AL2", `${TOP}\n${hole}\n--B--\n`],
    ["AL2", `${TOP}\n--B\nContent-Type: text/x-shellscript\n\n${hole}\necho hi\n--B--\n`],
  ])("in %s %j", (family, text) => expect(fired(family, text)).toEqual([]));
});

it.each([
  [
    "Talos",
    "# A worker\nversion: v1alpha1\nmachine:\n  type: worker\n---\napiVersion: v1alpha1\nkind: HostnameConfig\n",
  ],
  ["Ignition", '{"ignition":{"version":"3.4.0"},"storage":{"files":[]}}'],
  ["k3s", "#!/bin/sh\ncurl -sfL https://example.com/k3s | K3S_URL=https://example.com sh -\n"],
  ["RKE2", "#cloud-config\nwrite_files:\n  - path: /etc/rancher/rke2/config.yaml\n    content: |\n      server: a\n"],
  ["kubeadm", "## template: jinja\n#cloud-config\nruncmd:\n  - kubeadm join --config /run/join.yaml\n"],
  [
    "kOps",
    `Content-Type: multipart/mixed; boundary="B"\r\nMIME-Version: 1.0\r\n\r\n--B\r\nContent-Disposition: attachment; filename="nodeup.sh"\r\nContent-Type: text/x-shellscript\r\n\r\n#!/bin/bash\ncat > env <<END\n---\nConfigBase: s3://a\nEND\n\r\n--B--\r\n`,
  ],
  ["an include", "#include\nhttps://example.com/join.sh\n"],
])("finds nothing in the user data of %s", (_, text) => expect(fired("Custom", text)).toEqual([]));

it.each([
  ["Bottlerocket", `${KUBERNETES}event-qps = 5\n\n[settings.kernel]\nlockdown = integrity\n`, "lockdown = integrity"],
  [
    "Bottlerocket",
    `[settings]\nmotd = """\n[settings.network]\n"""\n[settings.network]\n"no-proxy" = 1\n`,
    '"no-proxy" = 1',
  ],
  ["Bottlerocket", `${KUBERNETES}allowed-unsafe-sysctls = [\n  "a",\n]\nmaxPods = 5\n`, "maxPods = 5"],
  [
    "AL2023",
    `${OPEN}${NODE_CONFIG_PART}\n${HEADER}spec:\n  kubelet:\n    flags:\n      - a\n      - 4\n--B--\n`,
    "- 4",
  ],
  ["AL2023", `${HEADER}spec:\n  instance:\n    localstorage: {}\n`, "localstorage: {}"],
  ["AL2023", MIME.replace("\n\n#!", "\n#!"), "#!/bin/bash"],
])("points at the line at fault in %s %j", (family, text, line) => {
  const lines = findings(family, text).map(({ offset }) =>
    text.split("\n")[text.slice(0, offset).split("\n").length - 1]!.trim(),
  );
  expect(lines).toEqual([line]);
});

it.each([
  ["Custom", "#".repeat(16_384), []],
  ["Custom", "#".repeat(16_385), ["userdata-too-large"]],
  ["Custom", `#${"é".repeat(8192)}`, ["userdata-too-large"]],
  ["Bottlerocket", "#".repeat(20_000), ["userdata-near-size-limit"]],
  ["Bottlerocket", "#".repeat(1_000_000), ["userdata-too-large"]],
])("measures user data in bytes: case %#", (family, text, ids) => expect(fired(family, text)).toEqual(ids));

it.each([
  ["Custom", "# Joins the cluster.\n#cloud-config\nruncmd: []\n", "userdata-missing-shebang"],
  ["Custom", "\uFEFF#!/bin/bash\necho hi\n", "userdata-missing-shebang"],
  ["Bottlerocket", '[settings]\nkubernetes.node-taints.a = ["b:NoSchedule"]\n', "userdata-taints-discarded"],
  ["Bottlerocket", 'settings.kernel.sysctl."vm.swappiness" = 1\n', "bottlerocket-setting-wrong-type"],
  ["Bottlerocket", `${KUBERNETES}Registry-QPS = 5\n`, undefined],
  ["AL2023", `${HEADER}spec:\n  kubelet:\n    flags: [\n    "--v=2"\n    ]\n`, undefined],
  ["AL2023", `${HEADER}spec:\n  kubelet: *missing\n`, "nodeconfig-invalid"],
  ["AL2023", `${HEADER}spec:\n  cluster:\n    certificateAuthority: "-----BEGIN"\n`, "nodeconfig-invalid"],
])("reads the rarer spelling in %s %j", (family, text, id) => expect(fired(family, text)).toEqual(only(id)));
