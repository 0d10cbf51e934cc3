// The labels that a kubelet may give its own node.
import { isMasked } from "../masked.ts";

export interface Label {
  readonly key: string;
  readonly value: string;
  readonly offset?: number;
}

const NAME = /^[A-Za-z\d](?:[\w.-]{0,61}[A-Za-z\d])?$/;
const DOMAIN = /^[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*$/;

const OPEN_DOMAIN = /(?:^|\.)(?:node|kubelet)\.kubernetes\.io$/;
const OPEN_KEY =
  /^(?:kubernetes\.io\/(?:arch|os|hostname)|beta\.kubernetes\.io\/(?:arch|os|instance-type)|(?:topology|failure-domain\.beta)\.kubernetes\.io\/(?:zone|region))$/;

export function domainOf(key: string): string {
  return key.slice(0, Math.max(0, key.indexOf("/")));
}

export function isKubernetesLabel(domain: string): boolean {
  return /(?:^|\.)(?:kubernetes|k8s)\.io$/.test(domain);
}

/** What is not known counts as a word that would be valid in its place. */
const filledIn = (text: string): string => text.replace(/_*__(?:\w*__)?_*/g, "x");

/** Of a label or a taint. */
export function isValidKey(key: string): boolean {
  const [name = "", domain, ...more] = filledIn(key).split("/").toReversed();
  return (
    more.length === 0 && NAME.test(name) && (domain === undefined || (domain.length <= 253 && DOMAIN.test(domain)))
  );
}

export function isValidValue(value: string): boolean {
  return value === "" || NAME.test(filledIn(value));
}

/** Why the kubelet exits on this label. */
export function labelFault({ key, value }: Label): string | undefined {
  const domain = domainOf(key);
  const mayBeOpen = OPEN_DOMAIN.test(domain) || OPEN_KEY.test(key) || (isMasked(key) && !domain.startsWith("node-"));
  if (isKubernetesLabel(domain) && !mayBeOpen)
    return `A kubelet may not set the label ${key}, whose domain is reserved.`;
  if (!isValidKey(key)) return `${key} is not a valid label key.`;
  return isValidValue(value) ? undefined : `${value} is not a valid label value.`;
}
