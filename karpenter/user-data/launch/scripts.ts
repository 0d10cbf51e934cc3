// The commands with which Karpenter starts the kubelet on AL2, Ubuntu and Windows.
import { isIPv4 } from "node:net";
import { normalDuration } from "../../go.ts";
import { taintText } from "../../scheduling/taints.ts";
import { flagOfSetting } from "../kubelet/flags.ts";
import { isMasked } from "../masked.ts";
import { isRecord } from "../shapes.ts";
import { firstDnsAddress, type Launch } from "./launch.ts";

/** In the order of their flags. Karpenter passes no other setting this way. */
const PASSED_AS_FLAGS =
  `maxPods podsPerCore systemReserved kubeReserved evictionHard evictionSoft evictionSoftGracePeriod
  evictionMaxPodGracePeriod imageGCHighThresholdPercent imageGCLowThresholdPercent cpuCFSQuota`.split(/\s+/);

const listFlag = (name: string, items: readonly string[]): string => `--${name}=${JSON.stringify(items.join(","))}`;

export function labelsFlag({ labels }: Launch): string {
  const keys = Object.keys(labels).toSorted();
  return listFlag(
    "node-labels",
    keys.map((key) => `${key}=${labels[key]}`),
  );
}

function settingFlag(setting: string, value: unknown): string[] {
  const { name, type } = flagOfSetting(setting);
  if (!isRecord(value)) return value === undefined || value === null ? [] : [`--${name}=${String(value)}`];
  const shown = setting === "evictionSoftGracePeriod" ? normalDuration : String;
  const items = Object.entries(value).map(([key, each]) => key + (type === "thresholds" ? "<" : "=") + shown(each));
  return items.length > 0 ? [listFlag(name, items.toSorted())] : [];
}

function kubeletArguments(launch: Launch): string {
  return [
    labelsFlag(launch),
    listFlag("register-with-taints", launch.taints.map(taintText)),
    ...PASSED_AS_FLAGS.flatMap((setting) => settingFlag(setting, launch.kubelet[setting])),
  ].join(" ");
}

export function bootstrapScript(launch: Launch): string {
  const { name, endpoint, certificate } = launch.cluster;
  const dns = firstDnsAddress(launch);
  const call = [
    `/etc/eks/bootstrap.sh '${name}' --apiserver-endpoint '${endpoint}' --b64-cluster-ca '${certificate}'`,
    ...(isIPv4(dns) || isMasked(dns) ? [] : ["--ip-family ipv6"]),
    `--dns-cluster-ip '${dns}'`,
    "--use-max-pods false",
    `--kubelet-extra-args '${kubeletArguments(launch)}'`,
    ...(launch.usesRaid0 ? ["--local-disks raid0"] : []),
  ];
  const logging = "exec > >(tee /var/log/user-data.log|logger -t user-data -s 2>/dev/console) 2>&1";
  return ["#!/bin/bash -xe", logging, call.join(" \\\n")].join("\n");
}

export function windowsCommands(launch: Launch): string {
  const { name, endpoint, certificate } = launch.cluster;
  const parameters = Object.entries({
    EKSClusterName: name,
    APIServerEndpoint: endpoint,
    Base64ClusterCA: certificate,
    KubeletExtraArgs: kubeletArguments(launch),
    DNSClusterIP: firstDnsAddress(launch),
  });
  return [
    String.raw`[string]$EKSBootstrapScriptFile = "$env:ProgramFiles\Amazon\EKS\Start-EKSBootstrap.ps1"`,
    `& $EKSBootstrapScriptFile ${parameters.map(([parameter, value]) => `-${parameter} '${value}'`).join(" ")}`,
  ].join("\n");
}
