import { findPhrase } from "../text/find-phrase";
import { quoteOf } from "../text/passage";
import { hasSameLetters } from "./same-letters";
import type { Spelling } from "./spelling";

/** The value's own words, as whole tokens, in any case, spacing and Unicode form. */
export const phrase: Spelling = (sought, texts) =>
  findPhrase(texts, sought.text).filter((place) => hasSameLetters(sought, quoteOf(place)));
