// The forms in which people leave a value for a later step to fill in.

interface Form {
  readonly whole: RegExp;
  readonly opening?: RegExp;
  /** What shows that a text holds one, where ordinary text may hold the opening. */
  readonly sign?: RegExp;
}

const FORMS = {
  variable: { opening: /\$[A-Za-z_]/, whole: /\$\w+/ },
  braced: { opening: /\$\{/, whole: /\$\{[^\n}]*\}+/ },
  command: { opening: /\$\(/, whole: /\$\([^\n)]*\)/ },
  action: { opening: /\{\{/, whole: /\{\{[^\n]*?\}\}/ },
  jinja: { opening: /\{%/, whole: /\{%[^\n]*?%\}/ },
  terraform: { opening: /%\{/, whole: /%\{[^\n}]*\}+/ },
  octopus: { opening: /#\{/, whole: /#\{[^\n}]*\}+/ },
  erb: { opening: /<%/, whole: /<%[^\n]*?%>/ },
  angled: { opening: /<<?[A-Z]/, whole: /<<?[\w .:-]+>>?/, sign: /<[A-Za-z][^<>]*>/ },
  capitals: { opening: /__[A-Z]/, whole: /__[A-Z]\w*/, sign: /__[A-Z][A-Z\d]*(?:_[A-Z\d]+)*__/ },
  underscored: { opening: /__/, whole: /__\w+__/, sign: /__[A-Za-z]\w{0,80}__/ },
  format: { whole: /\{[A-Za-z_][\w.]{0,80}\}/ },
  concourse: { whole: /\(\([\w.-]{1,80}\)\)/ },
  fenced: { whole: /%\w+%|@\w+@/, sign: /%[A-Z][A-Z\d_]{2,80}%|@[A-Z][A-Z\d_]{2,80}@/ },
  twiceFenced: { whole: /%%\w{1,80}%%|@@\w{1,80}@@/ },
  word: { whole: /\w*PLACEHOLDER\w*/, sign: /PLACEHOLDER|CHANGE_?ME|REPLACE_?ME|REPLACE_WITH|YOUR[_-][A-Z]/ },
} satisfies Record<string, Form>;

type FormName = keyof typeof FORMS;

export const ALL_FORMS = Object.keys(FORMS) as FormName[];

/** Those that no finished value holds by chance. */
export const SURE_FORMS: FormName[] = [
  "variable",
  "braced",
  "command",
  "action",
  "jinja",
  "terraform",
  "angled",
  "capitals",
];

/**
 * A word such as CLUSTER_NAME, left for `sed` to replace. It is no form of the table, since it excuses only a format:
 * among choices, such a word is more often another tool's spelling, as NO_SCHEDULE is.
 */
export const BARE_PLACEHOLDER = /[A-Z]{2}_[A-Z]{2}/u;

function anyOf(partOf: (form: Form) => RegExp): (...names: FormName[]) => RegExp {
  return (...names) => new RegExp(names.map((name) => partOf(FORMS[name]).source).join("|"), "u");
}

export const wholeOf = anyOf(({ whole }) => whole);
export const openingOf = anyOf(({ opening, whole }) => opening ?? whole);
export const signOf = anyOf(({ sign, opening, whole }) => sign ?? opening ?? whole);

export function firstCharactersOf(...names: FormName[]): string {
  return names.map((name) => openingOf(name).source.replace("\\", "")[0]).join("");
}

/** A parser reads these as plain words already, or once the form inside them is masked. */
const NEED_NO_MASK: FormName[] = ["word", "underscored", "twiceFenced"];

// The bound keeps an unclosed one from costing more than its neighbourhood.
const TO_MASK = new RegExp(
  wholeOf(...ALL_FORMS.filter((name) => !NEED_NO_MASK.includes(name))).source.replaceAll("]*", "]{0,200}"),
  "g",
);

/** Each placeholder that `kept` does not match becomes underscores: a plain word of the same length, so that offsets hold. */
export function maskPlaceholders(text: string, kept?: RegExp): string {
  return text.replace(TO_MASK, (placeholder) =>
    kept?.test(placeholder) ? placeholder : "_".repeat(placeholder.length),
  );
}
