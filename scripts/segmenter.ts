/** What the view bundle has in the place of `Intl.Segmenter`. */
export { Segmenter as "Intl.Segmenter" } from "unicode-segmenter/intl-adapter";
