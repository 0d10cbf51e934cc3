// Which parts of the user data reach the node, and what is wrong with the MIME around them.
import type { Problem } from "../../problem.ts";
import { formatOf } from "../formats.ts";
import type { Launch } from "../launch/launch.ts";
import { copied, startsAsMime, wrapped } from "../launch/parts.ts";
import { hasMaskedLine, isMasked, masked, maskedForShell, type Mask } from "../masked.ts";
import { handledParts, hasMimeVersion, messageOf } from "../mime/cloud-init.ts";
import { mediaTypeOf, readAsGo, type MimeFault } from "../mime/go.ts";
import {
  firstPayloadIn,
  hiddenNodeConfig,
  misplacedHeaders,
  payloadOutsideParts,
  textOutsideParts,
  undeclaredParts,
  unrecognisedDocument,
} from "../mime/lost.ts";
import { headerOf, isBase64Encoded, NODE_CONFIG_TYPE, partOf, typeOf, type Part } from "../mime/part.ts";
import type { Traced } from "../traced.ts";

export interface Delivery {
  /** As cloud-init and nodeadm get them. After a fault, those that a forgiving reader finds, so that the rest is checked too. */
  readonly parts: readonly Part[];
  readonly isMime?: boolean;
  /** What stops Karpenter or, where Karpenter passes the text on unread, nodeadm. */
  readonly mimeFault?: MimeFault;
  /** Scripts and settings that are in no part of their type. */
  readonly dropped?: readonly Problem[];
  /** NodeConfigs that nodeadm does not find. */
  readonly hidden?: readonly Problem[];
  /** Other text that is in no part. */
  readonly strayText?: readonly Problem[];
  /** Parts that stay base64, because Karpenter drops the header that says so. */
  readonly undecoded?: readonly Problem[];
  /** cloud-init does not take the document for MIME. */
  readonly lacksVersion?: boolean;
  /** Placeholders leave its structure open. */
  readonly isOpen?: boolean;
}

/** A placeholder may stand for the line that is missing, or make sense of the one at fault. */
function mayBeMended({ kind, line }: MimeFault, document: string): boolean {
  const [top = ""] = document.split(/\n\r?\n/, 1);
  if (kind === "top") return !/^\s/.test(document) && isMasked(top.replace(/"[^"\n]*"/g, ""));
  return kind === "part"
    ? isMasked(line.text)
    : hasMaskedLine(document.trimEnd().split("\n").at(-1)?.replace(/^--/, "") ?? "");
}

function asMime(launch: Launch, userData: Traced, isManaged: boolean, mask: Mask): Delivery {
  const document = masked(userData, mask);
  const read = readAsGo(userData, document);
  const { fault } = read;
  const isRead = fault === undefined || (fault.kind === "cut short" && (isManaged || read.parts.length === 0));
  const isOpen = !isRead && mayBeMended(fault, document.text);
  const written = isRead ? read.parts : handledParts(messageOf(userData));
  const parts = written.map((part) => (isManaged ? copied(launch, part) : part));
  const isForNodeadm = /^content-type:[ \t]*application\/node\.eks\.aws/im.test(userData.text);
  const untyped = parts.find(
    (part) => !isManaged && typeOf(part) && !mediaTypeOf(headerOf(part, "content-type")?.value ?? ""),
  );
  const typeFault: MimeFault | undefined = untyped && {
    kind: "part",
    reason: "the Content-Type of a part is malformed",
    line: headerOf(untyped, "content-type")?.line ?? untyped.body,
  };
  const isForgiven = !isRead && !isManaged && !isOpen && !isForNodeadm;
  const hasNoParts = parts.every((part) => typeOf(part) === "");
  const inParts = (part: Part): Problem[] => [
    ...misplacedHeaders(part),
    ...(typeOf(part).startsWith("multipart/") || isMasked(read.boundary) ? [] : undeclaredParts(part.body, mask)),
  ];
  const dropped = [
    ...(isRead ? payloadOutsideParts(read, mask) : []),
    ...(isForgiven && hasNoParts ? firstPayloadIn(messageOf(userData.trim()).body) : []),
    ...(isRead || (isForgiven && !hasNoParts) ? parts.flatMap(inParts) : []),
  ];
  return {
    parts,
    isMime: true,
    isOpen,
    mimeFault: isOpen || !(isManaged || isForNodeadm) ? undefined : isRead ? typeFault : fault,
    dropped,
    hidden: isRead ? written.flatMap(hiddenNodeConfig) : [],
    strayText: isRead && dropped.length === 0 ? textOutsideParts(read, mask) : [],
    undecoded: written
      .filter((part) => launch.family === "AL2023" && isBase64Encoded(part) && typeOf(part) !== NODE_CONFIG_TYPE)
      .map((part) => ({ offset: headerOf(part, "content-transfer-encoding")?.line?.offset })),
    lacksVersion: !isManaged && !hasMimeVersion(userData.text),
  };
}

/** Under the families whose user data is a script or MIME, and under Custom. */
export function deliver(launch: Launch, userData: Traced, mask: Mask): Delivery {
  const isManaged = launch.family !== undefined && launch.family !== "Custom";
  const isNodeConfig = formatOf(userData.text) === "nodeConfig";
  const hasHeaders =
    startsAsMime(userData) || (!isManaged && headerOf(messageOf(userData), "mime-version") !== undefined);
  // Where nodeadm finds no parts, it reads headers and all as YAML.
  const isLoneNodeConfig = !isManaged && isNodeConfig && !/\n[ \t]*--[^-]/.test(userData.text);
  if (hasHeaders && !isLoneNodeConfig) return asMime(launch, userData, isManaged, mask);
  const dropped = unrecognisedDocument(userData);
  if (dropped.length > 0) return { parts: [], dropped };
  if (isNodeConfig) return { parts: [partOf(NODE_CONFIG_TYPE, userData)] };
  if (!isManaged) return { parts: [partOf("", userData)] };
  const parts = wrapped(launch, maskedForShell(userData, mask));
  return { parts: parts.map((part) => copied(launch, { ...part, body: userData })) };
}
