export const words = (text: string) => text.trim().split(/\s+/);

/** Empty lines stay empty. */
export const indented = (text: string, width = 4) => text.replace(/^(?=.)/gm, " ".repeat(width));

/** Of a text in which «old→new» marks each change: `$1` gives the old text, and `$2` the new. */
export const side = (text: string, which: string) => text.replace(/«([^→]*)→([^»]*)»/g, which);
