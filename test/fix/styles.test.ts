// In these texts «old→new» marks what the fix changes. Every other byte must stay.
import { describe, expect, test } from "vitest";
import { side } from "../text.ts";
import { fixing } from "./fixing.ts";

const nodeClass = (rest: string, family = "Custom") => `apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: { name: main }
spec:
  amiFamily: ${family} # chosen
  amiSelectorTerms: [{ id: ami-0123456789abcdef0 }]
  subnetSelectorTerms: [{ id: subnet-0123456789abcdef0 }]
  securityGroupSelectorTerms: [{ id: sg-0123456789abcdef0 }]
  ${rest}`;
const userData = (value: string, family?: string) => nodeClass(`role: node\n  userData: ${value}`, family);
const pool = (nodeSpec: string, rest = "") => `apiVersion: karpenter.sh/v1
kind: NodePool
metadata: { name: main }
spec:
  template:
    spec:
      nodeClassRef: { group: karpenter.k8s.aws, kind: EC2NodeClass, name: main }
      requirements: []${nodeSpec}${rest}`;
const budget = (schedule: string) =>
  pool(
    "",
    `\n  disruption:\n    consolidateAfter: 1m\n    budgets:\n    - nodes: 10%\n    - { nodes: "0", duration: 8h, schedule: ${schedule} }`,
  );
const deployment = (outer: string, template: string) => `apiVersion: apps/v1
kind: Deployment
metadata:
    name: web${outer}
spec:
    template:${template}
        spec:
            containers: [{ name: web, image: web }]`;
const MIME = [
  "MIME-Version: 1.0",
  'Content-Type: multipart/mixed; boundary="B"',
  "",
  "--B",
  "Content-Type: text/x-shellscript",
  "",
  "#!/bin/bash",
  "echo hi",
];
const block = (lines: string[]) => `|\n${lines.map((line) => line && `    ${line}`).join("\n")}`;
const CALL = "/etc/eks/bootstrap.sh main";
const FLAGS = "--node-labels=team=ci --register-with-taints=karpenter.sh/unregistered:NoExecute";
const script = (args: string) => `#!/bin/bash\n${CALL} ${args}`;
const PROTECT = "karpenter.sh/do-not-disrupt";

const CASES: [name: string, text: string, path?: string][] = [
  ["a literal block", userData(`${block(MIME)}«→\n    --B--»`, "AL2")],
  ["an indented closing line", userData(`${block(MIME)}\n    «  →»--B--`, "AL2")],
  ["an empty first line", userData(block([...MIME, "--B--"]).replace("|\n", "|\n«\n→»"), "AL2")],
  ["headers that run on", userData(block([...MIME, "--B--"]).replaceAll("\n\n", "«→\n»\n"), "AL2")],
  ["double quotes", userData(`${JSON.stringify(MIME.join("\n")).slice(0, -1)}«→\\n--B--»\\n"`, "AL2")],
  ["quotes inside double quotes", userData(`"#!/bin/bash\\n${CALL} --kubelet-extra-args «→\\"»${FLAGS}«→\\"»\\n"`)],
  ["a first line that is late", userData(`|\n    «→#!/bin/sh\n    »# ours\n«    #!/bin/sh\n→»    echo hi`, "AL2023")],
  ["a first line that is mistyped", userData(`|\n    «→#»!/bin/sh\n    echo hi`, "AL2023")],
  ["a folded block", userData(`>\n    «→#!/bin/bash\n\n    »echo hi`, "AL2023")],
  ["a range of names", budget("0 9 * * «fri-sun→fri-sat,sun»").replace(/(0 9.*») /, '"$1" ')],
  [
    "a plain value",
    nodeClass("instanceProfile: «arn:aws:iam::111122223333:instance-profile/a/→»node  # ours", "AL2023"),
  ],
  ["single quotes in a flow map", budget("'0 9 * * «5-7→5-6,0»'")],
  [
    "an entry that moves",
    pool(
      "«→\n      expireAfter: Never # agreed»",
      "\n  disruption:\n    # why«\n    expireAfter: Never # agreed→»\n    consolidateAfter: 1m",
    ),
  ],
  [
    "a block that moves",
    pool(
      "«→\n      taints:\n      # ours\n      - key: a\n        effect: NoSchedule»",
      "«\n  taints:\n  # ours\n  - key: a\n    effect: NoSchedule→»",
    ),
  ],
  ["a value that changes as it moves", pool("«→\n      expireAfter: 86400s»", "«\n  ttlSecondsUntilExpired: 86400→»")],
  [
    "the only item of a list",
    pool("«\n      startupTaints:\n        - key: karpenter.sh/unregistered\n          effect: NoSchedule→»"),
  ],
  [
    "an item of a flow list",
    pool("\n      taints: [«{ key: karpenter.sh/unregistered, effect: NoSchedule }, →»{ key: a, effect: NoSchedule }]"),
  ],
  ["a misspelt key", pool("\n      «expiresAfter→expireAfter»: 720h\n      terminationGracePeriod: «2d→48h»")],
  [
    "new maps, at the file's indentation",
    deployment(
      `«\n    annotations:\n        ${PROTECT}: 'true'→»`,
      `«→\n        metadata:\n            annotations:\n                ${PROTECT}: 'true'»`,
    ),
  ],
  [
    "a flow map as the destination",
    deployment(
      `«\n    annotations: { ${PROTECT}: "true" }→»`,
      `\n        metadata: { labels: { app: web }«→, annotations: { ${PROTECT}: "true" }» }`,
    ),
  ],
  [
    "an empty destination",
    deployment(
      `«\n    annotations:\n        ${PROTECT}: "true"→»`,
      `\n        metadata:\n            annotations:«→\n              ${PROTECT}: "true"»`,
    ),
  ],
  [
    "a boolean",
    deployment(
      "",
      `\n        metadata:\n            annotations:\n                karpenter.sh/do-not-«evict: True→disrupt: "true"»`,
    ),
  ],
  [
    "JSON",
    `{\n\t"apiVersion": "batch/v1",\n\t"kind": "Job",\n\t"metadata": {\n\t\t"name": "a"«,\n\t\t"annotations": {"${PROTECT}": "true"}→»\n\t},\n\t"spec": {"template": {\n\t\t"spec": {"nodeSelector": {"karpenter.sh/«provisioner-name→nodepool»": "a"}}«→,\n\t\t"metadata": { "annotations": { "${PROTECT}": "true" } }»\n\t}}\n}`,
    "a.json",
  ],
  [
    "separate quotes",
    script(`--kubelet-extra-args '--node-labels=a=b«'→» «'→»--max-pods=9' --use-max-pods false`),
    "a.sh",
  ],
  [
    "options and continuations",
    script("--use-max-pods«=→ »false \\« →»\n  --ip-family ipv4«→ \\»\n  --kubelet-extra-args«=→ »'--max-pods=9'"),
    "a.sh",
  ],
  [
    "CloudFormation",
    `Resources:\n  Nodes:\n    Type: AWS::EC2::Instance\n    Properties:\n      UserData:\n        Fn::Base64: !Sub |\n          #!/bin/bash\n          /etc/eks/bootstrap.sh \${Name} --kubelet-extra-args «→"»${FLAGS}«→"»`,
  ],
  [
    "eksctl",
    `apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\nmetadata: { name: main }\nnodeGroups:\n  - name: a\n    overrideBootstrapCommand: |\n      #!/bin/bash\n      ${CALL} --kubelet-extra-args «→"»${FLAGS}«→"»`,
  ],
  [
    "several documents",
    [budget('"0 9 * * «7→0»"'), budget('"0 9 * * 1"'), budget("0 9 * * «1-7→0-6»")].join("\n---\n"),
  ],
];

describe.each([
  ["LF", (text: string) => `${text}\n`],
  ["CRLF", (text: string) => `${text}\n`.replaceAll("\n", "\r\n")],
  ["no final line break", (text: string) => text],
])("%s", (_, saved) => {
  test.each(CASES)("%s", (_name, text, path = "a.yaml") => {
    const result = fixing(saved(side(text, "$1")), { path });
    expect(result.declined.map(({ reason }) => reason)).toEqual([]);
    expect(result.text).toBe(saved(side(text, "$2")));
  });
});

test.each([
  [
    /anchor or alias/,
    pool(
      "\n      taints: &t [{ key: karpenter.sh/unregistered, effect: NoSchedule }, { key: a }]\n      startupTaints: *t",
    ),
  ],
  [/would bring a finding of value-invalid/, pool("\n      expiresAfter: soon")],
  [/written twice/, pool("\n      expireAfter: 1d\n      expireAfter: 2d")],
  [/may mean "1.10" or "1.1"/, nodeClass("role: node\n  tags: { release: 1.10 }", "AL2023")],
])("declines with the reason %s", (reason, text) => {
  const result = fixing(text);
  expect(result.text).toBe(text);
  expect(result.declined[0]?.reason).toMatch(reason);
});

test.each([
  ["a destination that is taken", pool("\n      expireAfter: 100h", "\n  expireAfter: Never")],
  ["the ARN of a role", nodeClass("instanceProfile: arn:aws:iam::111122223333:role/node", "AL2023")],
  ["a closing line with another boundary", userData(block([...MIME, "--C--"]), "AL2")],
])("does not guess at %s", (_, text) => {
  expect(fixing(text)).toMatchObject({ text, fixed: [], declined: [] });
});
