// helmfile's templates can run commands, so it is read and not run. Only the environment's name and values are filled in.
import { type Data, entryOf, isMap } from "../../../codegen/ir/data.ts";
import { dataAt } from "../../../codegen/model/homes.ts";
import {
  filledIn,
  GO_PARAMETER,
  listIn,
  mergedValues,
  NOT_KNOWN,
  substituted,
  textIn,
  valuesInText,
} from "./deployment.ts";
import type { Deployment, LookUp, Repository, Values } from "./deployment.ts";

export function deploymentsOfHelmfile(path: string, file: string, repository: Repository): Deployment[] {
  const [folder, text] = [repository.folderOf(file), repository.textOf(path)];
  const contentOf = (name: Data): string | undefined => {
    const found = repository.relativeTo(folder, typeof name === "string" ? name : undefined);
    return found && repository.textOf(found);
  };
  const documents = valuesInText(text);
  const bases = documents
    .flatMap((document) => listIn(document, "bases"))
    .flatMap((name) => valuesInText(contentOf(name) ?? ""));
  const declared = [...bases, ...documents].map((document) => entryOf(document, "environments")).filter(isMap);
  const environments = Object.entries<Data | undefined>(Object.assign({}, ...declared));

  return (environments.length > 0 ? environments : [["default", null] as const]).flatMap(([environment, settings]) => {
    const named: LookUp = (name) => (name === "Environment.Name" ? environment : undefined);
    const state = listIn(filledIn(settings, GO_PARAMETER, named), "values")
      .flatMap((entry) => (isMap(entry) ? [entry] : valuesInText(contentOf(entry) ?? "").filter(isMap)))
      .reduce<Data | undefined>(mergedValues, {});
    const inState: LookUp = (name) => {
      const key = /^(?:Values|StateValues|Environment\.Values)\.(.+)/.exec(name)?.[1];
      return key === undefined ? named(name) : dataAt(state, key.split("."));
    };
    const filled = [...bases, ...valuesInText(substituted(text, GO_PARAMETER, inState))];
    const releases = filled.slice(bases.length).flatMap((document) => listIn(document, "releases"));
    const sources = filled.flatMap((document) => listIn(document, "repositories"));
    return releases.flatMap((written): Deployment[] => {
      const name = textIn(written, "name") ?? "release";
      const lookUp: LookUp = (word) => (word === "Release.Name" ? name : inState(word));
      const release = filledIn(written, GO_PARAMETER, lookUp);
      if (entryOf(release, "installed") === false) return [];
      const values = listIn(release, "values").flatMap((entry): Values[] => {
        if (typeof entry !== "string") return [isMap(entry) ? entry : NOT_KNOWN];
        const found = repository.relativeTo(folder, entry);
        if (!found) return [NOT_KNOWN];
        return found.endsWith(".gotmpl")
          ? valuesInText(substituted(repository.textOf(found), GO_PARAMETER, lookUp))
          : [found];
      });
      const set = listIn(release, "set").map((entry) => ({
        name: textIn(entry, "name") ?? "",
        value: entryOf(entry, "value") ?? NOT_KNOWN,
        isString: false,
      }));
      const hasMore = ["secrets", "inherit", "valuesTemplate", "strategicMergePatches", "jsonPatches"].some((key) =>
        entryOf(release, key),
      );
      const [alias, ...rest] = (textIn(release, "chart") ?? "").split("/");
      const source = sources.find((each) => textIn(each, "name") === alias);
      const isOneOfMany = environments.length > 0 && environment !== "default";
      return [
        {
          name: isOneOfMany ? `${environment}/${name}` : name,
          file,
          destination: environments.length > 1 ? environment : undefined,
          folder: repository.relativeTo(folder, textIn(release, "chart")),
          chart: {
            repository: entryOf(source, "url"),
            name: source ? rest.join("/") : entryOf(release, "chart"),
            version: entryOf(release, "version"),
            skipsCrds: true,
          },
          helm: {
            release: name,
            namespace: textIn(release, "namespace"),
            values: [...values, ...(hasMore ? [NOT_KNOWN] : [])],
            set,
          },
        },
      ];
    });
  });
}
