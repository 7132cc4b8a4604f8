import type { Balls } from "../../../machines/bingo/card.ts";

export type PerPage = 1 | 2 | 4 | 6;
export type Paper = "a4" | "letter";

export interface PrintOptions {
  /** Cards, or with 90 balls strips of six tickets. */
  count: number;
  csv?: string;
  pdf?: string;
  title?: string;
  free?: boolean;
  balls?: Balls;
  /** Cards or tickets. */
  perPage?: PerPage;
  paper?: Paper;
  /** The code or the CSV of a set to add this batch to. */
  extend?: string;
  seed?: string;
  /** Whether files may be overwritten. */
  force?: boolean;
}
