import type { Language } from "@/lib/core/languages/language";
import { LANGUAGES } from "@/lib/core/languages/languages";
import type { Roles } from "@/lib/core/languages/topics/roles";
import type { Words } from "@/lib/core/languages/topics/words";
import { languagesOf } from "./language-of";
import { lazy, remembered } from "./lazy";
import type { Passage } from "./passage";
import { either, wholeWords } from "./patterns";

/** The patterns for a passage: one for each of its languages, compiled once. */
export function patternsFor(compile: (roles: Roles) => RegExp): (passage: Passage) => RegExp[] {
  const compiled = remembered(({ roles }: Language) => compile(roles));
  return (passage) => languagesOf(passage).map(compiled);
}

/** Whether a text from this passage matches in one of the passage's languages. */
export function matcher(compile: (roles: Roles) => RegExp): (passage: Passage, text: string) => boolean {
  const patterns = patternsFor(compile);
  return (passage, text) => patterns(passage).some((pattern) => pattern.test(text));
}

/** A schema or a result may be in another language than the user's, so every pack reads it. */
export function inAnyLanguage(pick: (roles: Roles) => Words): () => RegExp {
  return lazy(() => wholeWords(either(...LANGUAGES.map(({ roles }) => pick(roles)))));
}
