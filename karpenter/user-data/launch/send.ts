// What Karpenter sends to EC2. test/upstream/ holds it to Karpenter's own code.
import { stringify as toToml } from "smol-toml";
import { stringify as toYaml } from "yaml";
import type { Problem } from "../../problem.ts";
import { karpenterShape } from "../bottlerocket.ts";
import { readAsGo, writeAsKarpenter } from "../mime/go.ts";
import { NODE_CONFIG_TYPE, partOf, type Part } from "../mime/part.ts";
import { valueAt, type Values } from "../shapes.ts";
import { parseToml, tomlFaults } from "../toml.ts";
import { Traced } from "../traced.ts";
import { mergedSettings } from "./bottlerocket.ts";
import type { Launch } from "./launch.ts";
import { karpentersNodeConfig, withKarpentersOwn } from "./node-config.ts";
import { copied, SCRIPT_TYPE, startsAsMime, wrapped } from "./parts.ts";
import { bootstrapScript, windowsCommands } from "./scripts.ts";

export type Sent = { readonly text: string } | { readonly refusal: Problem };

export const NO_LAUNCH = "Karpenter launches no instance";

function withOwnPart(launch: Launch, parts: readonly Part[]): Part[] {
  if (launch.family !== "AL2023") return [...parts, partOf(SCRIPT_TYPE, new Traced(bootstrapScript(launch)))];
  const style = { version: "1.1", sortMapEntries: true, indentSeq: false, lineWidth: 0 } as const;
  const config = `# Karpenter Generated NodeConfig\n${toYaml(karpentersNodeConfig(launch), style)}`;
  return withKarpentersOwn(parts, partOf(NODE_CONFIG_TYPE, new Traced(config)), launch);
}

function asMime(launch: Launch, userData: Traced): Sent {
  const { parts, fault } = startsAsMime(userData) ? readAsGo(userData) : { parts: wrapped(launch, userData) };
  if (fault && fault.kind !== "cut short") {
    return {
      refusal: { message: `This is not valid MIME: ${fault.reason}. ${NO_LAUNCH}.`, offset: fault.line.offset },
    };
  }
  const users = parts.map((part) => copied(launch, part));
  return { text: writeAsKarpenter(withOwnPart(launch, users)) };
}

function asToml(launch: Launch, userData: Traced): Sent {
  const toml = parseToml(userData, { hasPlaceholders: false });
  const [refusal] = tomlFaults(toml, karpenterShape(launch.release), NO_LAUNCH);
  if (refusal) return { refusal };
  const settings = mergedSettings(launch, (valueAt(toml.value, ["settings"]) ?? {}) as Values);
  return { text: toToml({ settings }, { numbersAsFloat: true }) };
}

export function send(launch: Launch): Sent {
  const { family, userData } = launch;
  if (family === undefined || family === "Custom") return { text: userData };
  if (family === "Bottlerocket") return asToml(launch, Traced.userData(userData));
  if (family !== "Windows") return asMime(launch, Traced.userData(userData));
  return { text: ["<powershell>", userData, windowsCommands(launch), "</powershell>"].filter(Boolean).join("\n") };
}
