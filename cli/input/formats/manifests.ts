import { type Data, type DataMap, entryOf, isList, isMap, type Path } from "../../../codegen/ir/data.ts";
import type { Collector } from "../collector.ts";
import type { Excerpt } from "../excerpt.ts";
import { positionIn } from "../lines.ts";
import type { Position, Site, SourceFile, SourceResource, TextOptions } from "../source.ts";
import { unmask } from "../templates/mask.ts";
import { markPlaceholders, mayHoldPlaceholders, neutralised, userDataKeys } from "../templates/placeholders.ts";
import { rememberRecent } from "../recent.ts";
import { layoutOf } from "../yaml/layout.ts";
import { readCloudFormation } from "./cloudformation.ts";
import { type Document, documentsOf } from "./documents.ts";
import { readEksctlCommands } from "./eksctl.ts";
import { karpenterApiVersion, karpenterKind, mentionsKarpenterApi, unknownKind } from "./karpenter.ts";

const workloadKind = /^(?:Pod|Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob|PodDisruptionBudget)$/;
/** Comments that ytt and Octopus replace with values, which YAML alone reads as left out. */
const valueInComment = /: +#[@{]/;

const neutralisedText = rememberRecent(neutralised);

/** Made apart from the reader, so that the closure keeps the text alive and not the parsed document. */
function locator(file: SourceFile, site: Site, rendered: boolean): Pick<SourceResource, "site" | "textAt" | "locate"> {
  const textAt = (path: Path): Excerpt | undefined => {
    const text = layoutOf(site.source).text([...site.path, ...path]);
    return text && !rendered && path.some((step) => userDataKeys.has(step)) ? neutralisedText(text) : text;
  };
  const locate = (path: Path, offset?: number): Position => {
    const inText = offset === undefined ? undefined : textAt(path)?.origin(offset);
    return positionIn(file, inText ?? layoutOf(site.source).origin([...site.path, ...path]));
  };
  return { site, textAt, locate };
}

function stringAt(map: Data | undefined, key: string): string | undefined {
  const value = entryOf(map, key);
  return typeof value === "string" && value !== "" ? value : undefined;
}

function isFromCluster(object: DataMap): boolean {
  return stringAt(object.metadata, "uid") !== undefined && stringAt(object.metadata, "resourceVersion") !== undefined;
}

class DocumentReader {
  private readonly source: Excerpt;
  private readonly templated: boolean;
  private mentionsKarpenter: boolean | undefined;

  constructor(
    { source, masked }: Document,
    private readonly into: Collector,
    private readonly options: TextOptions,
  ) {
    this.source = source;
    this.templated = !options.rendered && (masked || mayHoldPlaceholders(source.text));
  }

  /** The root of a document, or an item of a list. */
  read(value: Data, path: Path): void {
    if (isList(value) && path.length === 0) value.forEach((item, index) => this.read(item, [index]));
    if (!isMap(value)) return;
    const [apiVersion, kind] = [stringAt(value, "apiVersion"), stringAt(value, "kind")];
    const items = entryOf(value, "items");
    if (kind !== undefined && isList(items)) {
      // To kubectl, any object with items is a list. The API server leaves the type out of a typed list's items.
      const type = /.List$/.test(kind) ? { apiVersion, kind: kind.slice(0, -"List".length) } : {};
      items.forEach((item, index) => this.read(isMap(item) ? { ...type, ...item } : item, [...path, "items", index]));
    } else if (apiVersion !== undefined && kind !== undefined) {
      this.add(value, path, this.options.partial ?? false);
      if (apiVersion.startsWith("eksctl.io/")) readEksctlCommands(value, this.source, path, this.into);
      if (!karpenterApiVersion.test(apiVersion)) this.searchInside(value, path);
    } else if (isMap(value.Resources) && path.length === 0) {
      readCloudFormation(this.source, this.into);
    } else {
      this.reportUntyped(value, path);
      this.searchInside(value, path);
    }
  }

  private add(written: DataMap, path: Path, isPatch: boolean): void {
    if (written.$patch === "delete") return;
    const rendered = this.options.rendered === true || isFromCluster(written);
    const { object, partial, openMaps, hidesUserData } =
      this.templated && !rendered ? markPlaceholders(written) : { object: written };
    if (typeof object.apiVersion !== "string" || typeof object.kind !== "string") {
      this.into.templated.push(layoutOf(this.source).origin(path));
      return;
    }
    const stranger = unknownKind(object.apiVersion, object.kind);
    if (stranger) {
      const origin = layoutOf(this.source).origin([...path, "kind"]);
      this.into.skip(stranger.reason, { failed: stranger.isMisspelt, origin });
      return;
    }
    if (hidesUserData) this.into.templated.push(layoutOf(this.source).origin([...path, "spec", "userData"]));
    const { file } = this.into;
    const isWhollyPartial = isPatch || (path.length === 0 && valueInComment.test(this.source.text));
    this.into.resources.push({
      object,
      partial: isWhollyPartial || partial === true,
      openMaps: isWhollyPartial ? undefined : openMaps,
      rendered,
      file,
      ...locator(file, { source: this.source, path }, rendered),
    });
  }

  private reportUntyped(map: DataMap, path: Path): void {
    const spelled = (name: string): string => {
      const key = Object.keys(map).find((written) => written.toLowerCase() === name);
      return (key && stringAt(map, key)) ?? "";
    };
    const [apiVersion, kind] = [spelled("apiversion"), spelled("kind")];
    const isKarpenter = karpenterApiVersion.test(apiVersion) || karpenterKind.test(kind);
    // A Helm values file may well say `kind: Deployment`, so a workload has to look more like an object.
    const signs = [stringAt(map.metadata, "name") !== undefined, isMap(map.spec)];
    if (!(isKarpenter ? signs.includes(true) : workloadKind.test(kind) && !signs.includes(false))) return;
    const missing = ["apiVersion", "kind"].filter((key) => stringAt(map, key) === undefined).join(" and no ");
    const origin = layoutOf(this.source).origin(path);
    const failed = !this.options.partial && !this.options.embedded;
    if (Object.keys(map).some((key) => unmask(key).startsWith("{{"))) this.into.templated.push(origin);
    else this.into.skip(`the ${kind || "object"} has no ${missing}`, { failed, origin });
  }

  /** Karpenter objects also travel inside others: in a ConfigMap, a kustomization's patch or a chart's values. */
  private searchInside(root: DataMap, rootPath: Path): void {
    if (!(this.mentionsKarpenter ??= mentionsKarpenterApi(this.source.text))) return;
    const search = (value: Data | undefined, path: Path): void => {
      if (typeof value === "string") {
        const text = /^apiVersion:/m.test(value) && mentionsKarpenterApi(value) && layoutOf(this.source).text(path);
        const partial = path.some((step) => /^patch/.test(String(step)));
        if (text)
          readManifests({ ...text, text: unmask(text.text) }, this.into, { ...this.options, embedded: true, partial });
      } else if (isList(value)) {
        value.forEach((item, index) => search(item, [...path, index]));
      } else if (isMap(value)) {
        const typed = karpenterApiVersion.test(stringAt(value, "apiVersion") ?? "") && stringAt(value, "kind");
        // Whatever holds the object may add to it.
        if (typed && isMap(value.spec)) this.add(value, path, true);
        else for (const [key, entry] of Object.entries(value)) search(entry, [...path, key]);
      }
    };
    search(root, rootPath);
  }
}

/** Reads a stream of YAML or JSON documents. */
export function readManifests(stream: Excerpt, into: Collector, options: TextOptions): void {
  for (const document of documentsOf(stream, into, options)) {
    new DocumentReader(document, into, options).read(document.value, []);
  }
}
