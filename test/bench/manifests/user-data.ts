// User data as platform teams write it, 0.5 to 2 KB. It is only ever read.

function tuning(cluster: string): string {
  return `#!/bin/bash
set -euo pipefail
exec > >(tee /var/log/user-data.log | logger -t user-data -s 2>/dev/console) 2>&1

# Busy ingress nodes run out of connection tracking entries at the default.
cat <<'SYSCTL' > /etc/sysctl.d/90-platform.conf
net.netfilter.nf_conntrack_max = 1048576
net.core.somaxconn = 32768
fs.inotify.max_user_watches = 524288
vm.max_map_count = 262144
SYSCTL
sysctl --system

mkdir -p /etc/containerd/certs.d/docker.io
cat <<HOSTS > /etc/containerd/certs.d/docker.io/hosts.toml
server = "https://registry-1.docker.io"
[host."https://mirror.${cluster}.example.com"]
  capabilities = ["pull", "resolve"]
HOSTS

for attempt in 1 2 3; do
  yum install -y amazon-ssm-agent nfs-utils && break
  echo "attempt $attempt failed" >&2
  sleep 5
done
systemctl enable --now amazon-ssm-agent
`;
}

function archive(...parts: (readonly [type: string, body: string])[]): string {
  const body = parts.map(([type, text]) => `--//\nContent-Type: ${type}\n\n${text}\n`).join("");
  return `MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="//"\n\n${body}--//--\n`;
}

const SCRIPT = 'text/x-shellscript; charset="us-ascii"';

const NODE_CONFIG = `apiVersion: node.eks.aws/v1alpha1
kind: NodeConfig
spec:
  kubelet:
    config:
      shutdownGracePeriod: 30s
      registryPullQPS: 20
      serializeImagePulls: false
`;

export const al2023 = (cluster: string): string =>
  archive(["application/node.eks.aws", NODE_CONFIG], [SCRIPT, tuning(cluster)]);

export const al2 = (cluster: string): string => archive([SCRIPT, tuning(cluster)]);

/** For an image of one's own that is built on AL2, and so must join the cluster itself. */
export const custom = (cluster: string): string => `${tuning(cluster)}
/etc/eks/bootstrap.sh ${cluster} \\
  --use-max-pods false \\
  --kubelet-extra-args '--max-pods=58 --register-with-taints=karpenter.sh/unregistered:NoExecute'
`;

export const bottlerocket = (cluster: string): string => `[settings.kubernetes]
registry-qps = 20
shutdown-grace-period = "30s"

[settings.kernel.sysctl]
"net.core.somaxconn" = "32768"
"vm.max_map_count" = "262144"

[settings.host-containers.admin]
enabled = false

[[settings.container-registry.mirrors]]
registry = "docker.io"
endpoint = ["https://mirror.${cluster}.example.com"]
`;
