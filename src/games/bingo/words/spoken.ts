/** Speech programs pass over most signs of arithmetic, so that "12 - 5" is said as "twelve, five". */

/** What can stand on the left of a sign, and on its right: a number, a bracket, a blank or a lone letter. */
const LEFT = String.raw`(?<=[\d)?_²³½¼¾]|(?:^|[ \d(])[a-z])`;
const RIGHT = String.raw`(?=[-−]?[\d(?_√½¼¾]|[a-z](?![\p{L}']))`;

const between = (signs: string, space = " ?"): RegExp =>
  new RegExp(`${LEFT}${space}(?:${signs})${space}${RIGHT}`, "gu");

const SIGNS: [RegExp, string][] = [
  [/(?<!\d)(1\d{3}|20\d\d) ?[-–] ?(1\d{3}|20\d\d)(?!\d)/g, "$1 to $2"],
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
  [/\^|(?<![⁰¹²³⁴-⁹⁻])(?=[⁰¹²³⁴-⁹⁻])/g, " to the power of "],
];

/** A call with its signs in words. */
export function spoken(text: string): string {
  const worded = SIGNS.reduce((said, [sign, words]) => said.replace(sign, words), text);
  return worded.replace(/[⁰¹²³⁴-⁹⁻]/g, (raised) => raised.normalize("NFKC"));
}
