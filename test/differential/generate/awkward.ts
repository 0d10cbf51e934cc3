// Text and numbers that some language, template or parser on the way to an engine gives a meaning of its own.
import { words } from "../../text.ts";

const RESERVED_WORDS = words(`
  as contains data default else every false if import in input not null package some true with count sum object type
  map list string int size has dyn request variables element resource namespace part message items key value self
  constructor toString __proto__ length yes no on y regex concat text table found each_match oldObject a__b _a 0 1 -1
`);

const PUNCTUATION = [
  ...words(
    String.raw`' " \ \\ ''' """ \' \" \n \E \Q \u0041 \x41 {{ }} {{x}} \{{x}} $( $(x) $(./x) $ $1 $& % %s %v %!`,
  ),
  ...words("` ${x} {{@}} {{request.object}} { } [ ] ( ) * ? . + ^ | , : # - --- / ~ < > & @ = ; ],[ // a.b a/b a-b <<"),
];

const CONTROLS = ["\n", "\r\n", "\r", "\t", " ", "  ", "\0", "\x1b", "\x7f", "\v", "\f", " #", ": "];
const NON_ASCII = ["é", "É", "ß", "日本", "🙂", "e\u0301", "\u212a", "\u0085", "\u00a0", "\u2028", "\ufeff", "\ufffd"];

export const PLAIN = words("a b ab A abc k x1 42 taints zone");
export const AWKWARD: readonly (readonly string[])[] = [RESERVED_WORDS, PUNCTUATION, PUNCTUATION, CONTROLS, NON_ASCII];

/** On both sides of each bound of the grammars in codegen/ir/conversions.ts. */
export const EDGES = {
  integer: words(`
    0 -0 00 007 -007 010 08 1 -1 +1 42 999999999999999 -999999999999999 1000000000000000 2147483648 1.0 1e3 0x1F ٣ -
  `).concat("", " 1", "1\n"),
  milliseconds: words(`
    0 00 0s 1ms 1s 1m 1h 60m 1h30m 1.5h 0.001s 0.001h 1.005s 1.0005s 1.5ms 007s 00.5m 0.0s 99999999h 100000000h 1m1ms 1d
    99999999.999h 1s1s1s1s1s1s1s1s 1s1s1s1s1s1s1s1s1s 1us -1s +1s .5s 1.s 1 10 1H Never 100ms 2.675s 1h0m0s
  `).concat("", "1s\n", "1h 1m"),
  quantity: words(`
    0 1 1m 100m 0.1 0.001 0.001m 1.005 0.0001 1k 1K 1Ki 1ki 1M 1Mi 1024Mi 1Gi 1.5Gi 0.1Gi 1G 1T 1Ti 1P 1Pi 1e3 007 00.50
    999999999999 1000000000000 999999999999.999 999999999999Ti 8191Ti 4.35k 1500m -1 +1 .5 1. Gi 1u 0Mi 2.675M
  `).concat("", "1\n", "1 Gi"),
} as const;

export const NUMBERS = [
  ...[0, 1, 2, 3, -1, 10, 1000, 1e6, 1e9, 2 ** 31, 2 ** 32, 1e15, 2 ** 53 - 1, 1 - 2 ** 53],
  ...[0.5, 1.5, -2.25, 0.1, 0.3, 0.001, 1e-7, 1234567.875, 1e21],
];
