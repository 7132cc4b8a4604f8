/** Speech programs pass over most signs of arithmetic, so that "12 - 5" is said as "twelve, five". */

/** What can stand on the left of a sign, and on its right: a quantity, a bracket, a blank or a lone letter. */
const LEFT = String.raw`(?<=[\d)?_□%°²³½¼¾]|\d ?\p{L}{1,3}|(?:^|[ \d(])[a-z])`;
const RIGHT = String.raw`(?=[-−]?[\d(?_□√½¼¾\p{Sc}]|[a-z](?![\p{L}']))`;

const between = (signs: string, space = " ?"): RegExp =>
  new RegExp(`${LEFT}${space}(?:${signs})${space}${RIGHT}`, "gu");

const YEARS = /(?<!\d)(1\d{3}|20\d\d) ?[-–] ?(1\d{3}|20\d\d)(?!\d)/g;

const SIGNS: [RegExp, string][] = [
  [between("[-–—−]", " "), " minus "],
  // With no spaces it may be a hyphen, as in "7-Eleven" and "24-7 shop", unless all the text is a sum.
  [/(?<=^[\d ()+×x*÷/=?_.²³−–-]*[\d)])[-–−](?=[\d(][\d ()+×x*÷/=?_.²³−–-]*$)/g, " minus "],
  [between("[×*·⋅]"), " times "],
  [/(?<=[\d)]) ?[xX] ?(?=[\d(])/g, " times "],
  [between("÷"), " divided by "],
  [between("[/:]", " "), " divided by "],
  [/(?<![\d/])(\d+)\/(\d+)(?![\d/])/g, "$1 over $2"],
  [between("<"), " is less than "],
  [between(">"), " is greater than "],
  [/(?:²|\^2(?!\d))(?![⁰¹²³⁴-⁹])(?<![⁰¹²³⁴-⁹⁻].)/g, " squared"],
  [/(?:³|\^3(?!\d))(?![⁰¹²³⁴-⁹])(?<![⁰¹²³⁴-⁹⁻].)/g, " cubed"],
  [
    /(?:_+|□|(?<=^| )\?)(?= (?:minus|times|divided|[+=]))|(?<=(?:minus|times|by|[+=]) )(?:_+|□|\?(?= ))/g,
    "what",
  ],
  [/\^|(?<![⁰¹²³⁴-⁹⁻])(?=[⁰¹²³⁴-⁹⁻])/g, " to the power of "],
];

/** A call with its signs in words. */
export function spoken(text: string): string {
  const dated = text.replace(YEARS, (span, from, to) => (from < to ? `${from} to ${to}` : span));
  const worded = SIGNS.reduce((said, [sign, words]) => said.replace(sign, words), dated);
  return worded.replace(/[⁰¹²³⁴-⁹⁻]/g, (raised) => raised.normalize("NFKC"));
}
