import { describe, expect, test } from "vitest";
import { languageOf } from "../lookup/text/language-of";
import { indexOf, lookUp, outcomeOf } from "../lookup/testing/look-up";
import { LANGUAGES } from "./languages";

for (const language of LANGUAGES) {
  const { examples } = await import(`./${language.code}/examples.ts`);

  describe(language.code, () => {
    for (const [said, draft, outcomes] of examples) {
      test(`${JSON.stringify(said)} with ${JSON.stringify(draft)} is ${outcomes}, whatever the locale`, () => {
        for (const locale of [null, language.code, "en-US", "nl-NL"]) {
          expect(languageOf(indexOf(said, { locale }).user().passages[0])?.code, `in ${locale}`).toBe(language.code);
          expect(lookUp(said, draft, { locale }).map(outcomeOf).join(" "), `in ${locale}`).toBe(outcomes);
        }
      });
    }
  });
}
