/**
 * Ink splits every row of every frame into graphemes, and V8's own splitter is slow to load and to
 * run. The build and the tests both run this file before Ink.
 */
import { Segmenter } from "unicode-segmenter/intl-adapter";

Object.assign(Intl, { Segmenter });
