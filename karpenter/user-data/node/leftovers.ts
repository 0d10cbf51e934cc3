// Steps that were written for AL2, or for a metadata service without tokens.
import type { Problem } from "../../problem.ts";
import type { Command } from "../shell/effects.ts";
import { programOf, textsOf } from "../shell/programs.ts";
import type { Boot } from "./boot.ts";
import { at } from "./faults.ts";

export const AL2_FILE =
  /\/etc\/kubernetes\/kubelet\/kubelet-config\.json|\/etc\/eks\/containerd\/containerd-config\.toml/;
export const AL2_VARIABLE = /Environment=["']?KUBELET_(EXTRA_)?ARGS=/;
export const AL2_PROGRAM = /amazon-linux-extras|\/etc\/eks\/max-pods-calculator\.sh/;
export const METADATA_URL = /(169\.254\.169\.254|\[fd00:ec2::254\])\/latest\/(meta-data|dynamic|user-data)/;

/** The kubelet is pointed at the file, or its unit at the variable. */
export const OWN_KUBELET_UNIT = new RegExp(String.raw`--config[= ](${AL2_FILE.source})|ExecStart=.*\$\{?KUBELET_`);

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "g");
const [AL2_PLACES, METADATA_URLS] = [anyOf(AL2_FILE, AL2_VARIABLE), anyOf(METADATA_URL)];
const isProgram = new RegExp(`^(?:${AL2_PROGRAM.source})$`);

/** Behind a condition they are left alone, since that may ask which system the script is on. */
export function al2Paths({ effects: { commands, assignments, writes }, launch }: Boot): Problem[] {
  const isTest = ({ words }: Command): boolean => /^(?:\[|test)$/.test(programOf(words));
  const isTested = commands.some((command) => isTest(command) && AL2_FILE.test(textsOf(command.words).join(" ")));
  if (isTested || OWN_KUBELET_UNIT.test(launch.userData)) return [];
  const texts = [
    ...commands.filter(({ isCertain }) => isCertain).flatMap(({ words }) => words.map(({ value }) => value)),
    ...assignments.filter(({ isCertain }) => isCertain).map(({ value }) => value),
    ...writes
      .filter(({ isCertain }) => isCertain)
      .flatMap(({ name, content }) => [name, content?.replace(/^[ \t]*#.*/gm) ?? name]),
  ];
  const found = at(texts.flatMap((text) => text.matches(AL2_PLACES)));
  // A command that reads the file and writes it back is one mistake.
  const lineOf = ({ offset = 0 }: Problem): number => launch.userData.lastIndexOf("\n", offset);
  return [...new Map(found.toReversed().map((each) => [lineOf(each), each])).values()].toReversed();
}

/** Unless the script brings the program along, or goes on to another way if it fails. */
export function al2Programs({ effects }: Boot): Problem[] {
  const calls = effects.commands.filter(
    ({ words, isCertain, isTested }) => isCertain && !isTested && isProgram.test(programOf(words)),
  );
  const isBrought = (path: string): boolean =>
    effects.files.has(path) ||
    effects.commands.some(({ words }) => /^(?:curl|wget|aws)$/.test(programOf(words)) && textsOf(words).includes(path));
  return at(calls.flatMap(({ words: [name] }) => (name && !isBrought(name.value.text) ? name.value : [])));
}

/** A header, a file of options or an argument that is not known may bring a token. */
export function tokenlessRequests({ effects }: Boot): Problem[] {
  const requests = effects.commands.filter(({ words, isCertain, isTested }) => {
    const mayHaveToken = words.some(({ value: { text } }) => /^-\w*[HK]|^--(?:header|config)|^__\w*__$/.test(text));
    return isCertain && !isTested && /^(?:curl|wget)$/.test(programOf(words)) && !mayHaveToken;
  });
  return at(requests.flatMap(({ words }) => words.flatMap(({ value }) => value.matches(METADATA_URLS))));
}
