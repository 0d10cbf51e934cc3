// What cloud-init does with the parts: boot hooks, then each cloud-config's files and commands, and the scripts.
import type { Problem } from "../../problem.ts";
import { decoded, formatOf, LEADING_COMMENTS, OTHER_INTERPRETER, YAML_LINES } from "../formats.ts";
import { isMasked, maskedForShell, type Mask } from "../masked.ts";
import { handledParts } from "../mime/cloud-init.ts";
import { NODE_CONFIG_TYPE, typeOf, type Part } from "../mime/part.ts";
import { isRecord, pathsOfItems, valueAt } from "../shapes.ts";
import { Effects } from "../shell/effects.ts";
import { followScript } from "../shell/follow.ts";
import { Traced } from "../traced.ts";
import { parseYaml, type ParsedYaml } from "../yaml.ts";

export interface Script {
  readonly text: Traced;
  /** Its type or its first characters tell cloud-init that it is a script. Otherwise it is never run. */
  readonly isRecognised: boolean;
}

export interface CloudInit {
  readonly scripts: readonly Script[];
  readonly effects: Effects;
  readonly cloudConfigs: readonly ParsedYaml[];
  /** Scripts in a part whose type no handler takes. */
  readonly unhandled: readonly Problem[];
  /** Text for some other program, such as the settings of another distribution. */
  readonly foreign: readonly Traced[];
}

const IN_OTHER_LANGUAGE = new RegExp(String.raw`^\s*${OTHER_INTERPRETER.source}`);

/** No YAML, TOML or JSON starts so. */
const COMMANDS = new RegExp(
  String.raw`^\uFEFF?#!|^(?:!|# ?!?)/bin/|${LEADING_COMMENTS.source}(?:[a-z][\w.-]*[ \t]+[^\s=:]|\.?/[a-z]|[A-Z][A-Z\d_]*=[^\s=]|\w+\(\))`,
);

/** Its first line is misspelt, comes too late or is missing. */
const HIDDEN_CLOUD_CONFIG = new RegExp(
  String.raw`^(?:[ \t\r]*(?:#[^\n]*)?\n)*?[ \t]*# *cloud-config[ \t]*\n|^${YAML_LINES.source}(?:runcmd|bootcmd|write_files):`,
);

export function isHiddenCloudConfig({ text }: Script): boolean {
  return HIDDEN_CLOUD_CONFIG.test(text.text);
}

/** The kernel runs a file only if `#!` are its first bytes. Encoded text and other formats have faults of their own. */
export function lacksShebang({ text }: Script, mask: Mask): boolean {
  const [firstLine = ""] = text.text.trimStart().split("\n", 1);
  const isOtherFault = decoded(text) !== undefined || formatOf(text.text) === "nodeConfig";
  return !text.text.startsWith("#!") && !mask(firstLine).startsWith("__") && !isOtherFault;
}

/** cloud-init joins the items into one script. An item that is a list is one command, whose words it quotes. */
function followCommands(config: ParsedYaml, key: string, effects: Effects): void {
  const list = valueAt(config.value, [key]);
  if (list !== undefined && list !== null && !Array.isArray(list) && !isMasked(list)) {
    effects.syntaxErrors.push({ message: `${key} must be a list`, offset: config.offsetOf?.([key]) });
  }
  const quote = new Traced("'");
  const lines = pathsOfItems(config.value, [key]).flatMap((item) => {
    if (isRecord(valueAt(config.value, item))) {
      const message = `YAML reads this item of ${key} as a map, so none of the list runs. Put quotes around it`;
      effects.syntaxErrors.push({ message, offset: config.offsetOf?.(item) });
    }
    const words = pathsOfItems(config.value, item).flatMap((word) => config.textAt?.(word) ?? []);
    const quoted = words.map((word) => Traced.join([word.yielding("'"), word.replace(/'/g, "'\\''"), quote]));
    return config.textAt?.(item) ?? Traced.join(quoted, " ");
  });
  if (lines.length > 0) followScript(Traced.join([...lines, new Traced("")], "\n"), effects);
}

function writeFiles(config: ParsedYaml, effects: Effects): void {
  for (const item of pathsOfItems(config.value, ["write_files"])) {
    const field = (name: string): unknown => valueAt(config.value, [...item, name]);
    const written = config.textAt?.([...item, "content"]);
    const isEncoded = /b(?:ase)?64|gz/.test(String(field("encoding")));
    const content = written && isEncoded ? decoded(written) : written;
    if (written && !content) effects.unseen.push({ message: "this file is encoded", offset: written.offset });
    effects.write(
      config.textAt?.([...item, "path"]) ?? new Traced(""),
      { content, isCertain: true },
      { appends: field("append") === true },
    );
  }
}

function readCloudConfig(text: Traced, effects: Effects): ParsedYaml {
  const config = parseYaml(text);
  if (config.error) effects.syntaxErrors.push(config.error);
  return config;
}

export function runCloudInit(delivered: readonly Part[], mask: Mask): CloudInit {
  const effects = new Effects();
  const parts = delivered
    .filter((part) => typeOf(part) !== NODE_CONFIG_TYPE)
    .flatMap((part) => handledParts(part, 1))
    .map((part) => ({ type: typeOf(part), text: maskedForShell(part.body.replace(/\r(?=\n)/g), mask) }));
  const textsOf = (type: RegExp): Traced[] => parts.filter((part) => type.test(part.type)).map(({ text }) => text);
  const isScript = (text: Traced): boolean => COMMANDS.test(text.text) || HIDDEN_CLOUD_CONFIG.test(text.text);

  const hooks = textsOf(/^text\/cloud-boothook$/).map((text) => text.replace(/^\s*(?:#cloud-boothook\s*)?/gi));
  const declared = textsOf(/^text\/x-shellscript(?:-per-(?:boot|instance|once))?$/);
  const untyped = textsOf(/^(?:text\/plain)?$/);
  const recognised = [...hooks, ...declared];
  const scripts = [...recognised, ...untyped.filter(isScript)]
    .filter(({ text }) => /\S/.test(text))
    .map((text) => ({ text, isRecognised: recognised.includes(text) }));
  const follow = (script: Script): void => {
    const { text, offset } = script.text;
    if (IN_OTHER_LANGUAGE.test(text) || isHiddenCloudConfig(script) || decoded(script.text)) {
      effects.unseen.push({ message: "this is not a shell script", offset });
    } else followScript(script.text, effects);
  };

  const configs = textsOf(/^text\/cloud-config$/).map((text) => readCloudConfig(text, effects));
  for (const script of scripts) if (hooks.includes(script.text)) follow(script);
  for (const config of configs) followCommands(config, "bootcmd", effects);
  for (const config of configs) writeFiles(config, effects);
  for (const script of scripts) if (!hooks.includes(script.text)) follow(script);
  for (const config of configs) followCommands(config, "runcmd", effects);

  const isKnown = /^(?:text\/(?:plain|cloud-config|cloud-boothook|x-shellscript(?:-per-(?:boot|instance|once))?))?$/;
  const isIndirect = /include|jinja|part-handler|archive|upstart|octet-stream|gzip/;
  const others = parts.filter(({ type }) => !isKnown.test(type));
  const indirect = others.filter(({ type }) => isIndirect.test(type) || isMasked(mask(type)));
  for (const { text } of indirect)
    effects.unseen.push({ message: "this part is fetched, packed or filled in later", offset: text.offset });
  const hasHandler = indirect.some(({ type }) => type.includes("handler"));
  return {
    scripts,
    effects,
    cloudConfigs: configs,
    unhandled: others
      .filter((part) => !hasHandler && !indirect.includes(part))
      .filter(({ type, text }) =>
        (type.startsWith("multipart/") ? /^#(?:!|cloud-config)/m : /^\s*#(?:!|cloud-config)/).test(text.text),
      )
      .map(({ text }) => ({ offset: text.trim().offset })),
    foreign: [
      ...untyped.filter((text) => !isScript(text)),
      ...others.filter((part) => !indirect.includes(part)).map(({ text }) => text),
    ].filter(({ text }) => /\S/.test(text)),
  };
}
