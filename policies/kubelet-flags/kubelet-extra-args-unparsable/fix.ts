import { extraArgsOptions } from "../../../karpenter/user-data/node/bootstrap-sh.ts";
import { editingCall } from "../../lib/fixes/bootstrap-call.ts";

const STRAIGHT = { '"': /^[“”][^"'“”‘’\n]*[“”]/, "'": /^[‘’][^"'“”‘’\n]*[‘’]/ };

/** Curly quotes around the value become the straight ones that they were before an editor met them. */
export default editingCall((call) =>
  extraArgsOptions(call).flatMap(({ value }) => {
    const start = value?.written?.pos ?? 0;
    return Object.entries(STRAIGHT).flatMap(([text, curly]) => {
      const [quoted] = curly.exec(call.source.text.slice(start, call.syntax.end)) ?? [];
      return quoted ? [start, start + quoted.length - 1].map((index) => ({ start: index, end: index + 1, text })) : [];
    });
  }),
);
