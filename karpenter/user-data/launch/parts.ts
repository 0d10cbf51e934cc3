// How Karpenter takes the user data of AL2, Ubuntu and AL2023 apart.
import { MIME_START } from "../formats.ts";
import { headerOf, NODE_CONFIG_TYPE, partOf, type Part } from "../mime/part.ts";
import type { Traced } from "../traced.ts";
import { isMapOrNothing } from "../yaml.ts";
import type { Launch } from "./launch.ts";

export const SCRIPT_TYPE = 'text/x-shellscript; charset="us-ascii"';

const STARTS_AS_MIME = new RegExp(`^${MIME_START.source}`);

export function startsAsMime(userData: Traced): boolean {
  return STARTS_AS_MIME.test(userData.text);
}

/** The part that Karpenter makes of user data that is not MIME. */
export function wrapped({ family }: Launch, userData: Traced): Part[] {
  if (userData.text === "") return [];
  return [partOf(family === "AL2023" && isMapOrNothing(userData.text) ? NODE_CONFIG_TYPE : SCRIPT_TYPE, userData)];
}

/** Carriage returns go, and on AL2023 so does every header but the type. */
export function copied({ family }: Launch, part: Part): Part {
  const body = part.body.replace(/\r/g);
  return family === "AL2023" ? partOf(headerOf(part, "content-type")?.value ?? "", body) : { ...part, body };
}
