/** The path as one word of a command that the user may paste. */
export function shellWord(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function renderCommand(kind: "chart" | "kustomization", folder: string): string {
  return `karplint check --render ${shellWord(folder)}${kind === "chart" ? " [--values FILE]" : ""}`;
}
