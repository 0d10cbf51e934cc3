import type { DataMap, Path } from "../ir/data.ts";
import type { ModelFaultKind } from "../ir/model.ts";
import type { ResourceType } from "../ir/rule.ts";
import type { Release } from "./release.ts";

export interface ModelFault {
  readonly kind: ModelFaultKind;
  readonly path: Path;
  readonly message: string;
}

/** One object, and what it is held to. */
export interface Inspection {
  readonly object: DataMap;
  readonly partial: boolean;
  readonly type: ResourceType;
  /** The other types that a stray field may belong to. */
  readonly relatives: readonly ResourceType[];
  readonly release: Release;
}
