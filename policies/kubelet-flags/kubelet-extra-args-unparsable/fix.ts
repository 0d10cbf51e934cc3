import { replaceGroups, splicing } from "../../lib/fixes/edit.ts";

/** Curly quotes around the value become the straight ones that they were before an editor met them. */
export default splicing((text) =>
  Object.entries({ '"': "“”", "'": "‘’" }).flatMap(([straight, curly]) => {
    const [quote, inside] = [`[${curly}]`, String.raw`[^"'“”‘’\n]*`];
    return [`(${quote})${inside}${quote}`, `${quote}${inside}(${quote})`].flatMap((value) =>
      replaceGroups(text, new RegExp(`--kubelet-extra-args +${value}`), straight),
    );
  }),
);
