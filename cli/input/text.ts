import { basename } from "node:path";
import { Collector, notRead, nothingRead } from "./collector.ts";
import { type Excerpt, excerptOf, slice, withLineFeeds } from "./excerpt.ts";
import { shellHeredocs } from "./formats/heredocs.ts";
import { readManifests } from "./formats/manifests.ts";
import { readNodeGroups } from "./formats/node-groups.ts";
import { embeddedInTerraform } from "./formats/terraform.ts";
import { addUserData, isNodeUserData, startsAsUserData } from "./formats/user-data.ts";
import { reportGaps } from "./gaps.ts";
import { limits, tooLarge } from "./limits.ts";
import type { Reading, SourceFile, TextOptions } from "./source.ts";
import { interpolated, isTerraformTemplate } from "./templates/terraform.ts";

type Format = "manifests" | "terraform" | "script";

export const yamlName = /\.ya?ml$/i;
const terraformName = /\.(?:tf|tofu|hcl|tfvars)(?:\.(?:tf)?te?m?pl)?$/i;
const terraformBlock = /^(?:resource "[\w-]+" "[\w-]+"|module "[\w-]+"|locals) \{/m;
const scriptName = /\.(?:ba|z)?sh(?:\.\w+)?$/i;

function holdsManifests(text: string): boolean {
  return /^[ \t-]*["']?(?:apiVersion["']?[ \t]*:|kind: *(?:NodePool|EC2NodeClass))|"apiVersion"\s*:/m.test(text);
}

function formatOf({ path, text }: SourceFile, discovered: boolean): Format | undefined {
  if (terraformName.test(path)) return "terraform";
  const isYaml = yamlName.test(path);
  // `#!` also starts a ytt comment.
  if (startsAsUserData(text) && !(isYaml && /^apiVersion:/m.test(text) && text.startsWith("#!"))) return "script";
  if (isYaml) return "manifests";
  if (scriptName.test(path)) return "script";
  if (terraformBlock.test(text)) return "terraform";
  if (holdsManifests(text) || (text.includes("AWS::") && text.includes("UserData"))) return "manifests";
  if (isNodeUserData(text)) return "script";
  return discovered ? undefined : "manifests";
}

function isManifestHeredoc({ text }: Excerpt): boolean {
  return holdsManifests(text) && !startsAsUserData(text);
}

function readTerraform(source: Excerpt, into: Collector, options: TextOptions): void {
  readNodeGroups(source, into);
  if (!/apiVersion|kind:|bootstrap\.sh|MIME-Version|multipart\//i.test(source.text)) return;
  for (const { text, isObject, owner } of embeddedInTerraform(source)) {
    if (isObject || isManifestHeredoc(text)) readManifests(text, into, { ...options, embedded: isObject });
    else if (isNodeUserData(text.text)) addUserData(text, owner ?? basename(into.file.path), into);
  }
}

function readScript(source: Excerpt, into: Collector, options: TextOptions): void {
  for (const body of source.text.includes("apiVersion") ? shellHeredocs(source) : []) {
    // Scripts write all sorts of half-made YAML; only Karpenter's is worth a complaint.
    if (isManifestHeredoc(body) && body.text.includes("karpenter"))
      readManifests(body, into, { ...options, embedded: true });
  }
  if (into.resources.length === 0 && isNodeUserData(source.text)) addUserData(source, basename(into.file.path), into);
}

const readers = { manifests: readManifests, terraform: readTerraform, script: readScript };

/** Reads text in memory. The file's name and content decide whether it is YAML, JSON, Terraform or a script. */
export function readText(file: SourceFile, options: TextOptions = {}): Reading {
  if (file.text.length > limits.fileBytes) return notRead(file.path, tooLarge, true);
  const written = withLineFeeds(slice(excerptOf(file.text), file.text.startsWith("\uFEFF") ? 1 : 0));
  const format = formatOf({ ...file, text: written.text }, options.discovered ?? false);
  if (format === undefined) return nothingRead;
  const forTerraform = format !== "terraform" && !options.rendered && isTerraformTemplate(file.path, written.text);
  const into = new Collector(file);
  readers[format](forTerraform ? interpolated(written) : written, into, options);
  reportGaps(into, options);
  // Prose, source code and the like may quote a manifest without being meant as one.
  const meantAsData = format !== "manifests" || !options.discovered || /\.(?:ya?ml|json)\b/i.test(file.path);
  if (meantAsData || into.resources.length > 0) return into.reading();
  return { ...into.reading(), skipped: into.skipped.map((skipped) => ({ ...skipped, failed: false })) };
}
