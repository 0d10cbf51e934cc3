import type { Path } from "../../ir/data.ts";
import type { Model, ObjectModel } from "../../ir/model.ts";
import type { SchemaPrinter } from "../../languages/json-schema/printer.ts";
import type { Schema } from "../../languages/json-schema/schema.ts";
import type { Release } from "../release.ts";

export interface CheckContext {
  readonly root: ObjectModel;
  readonly release: Release;
  readonly printer: SchemaPrinter;
  /** The rule's message around this text. */
  message(text: string): string;
}

/** The schemas that report one kind of fault in the value at the path, leaving its members aside. */
export type Check = (model: Model, path: Path, context: CheckContext) => Schema[];
