"use client";

import { createContext, use, type ReactNode } from "react";
import { IntlProvider, useMessages } from "use-intl";
import type { Language } from "@/components/i18n/language";
import type { Messages } from "@/components/i18n/messages";
import type { PageLanguage, PageWords } from "@/lib/contract/user-form";

const WordsContext = createContext<PageWords | null>(null);

export function useWords(): PageWords {
  const words = use(WordsContext);
  if (words === null) throw new Error("The user's page needs a WordsProvider.");
  return words;
}

/** The page speaks more languages than the console, so the inputs that the two share get their words from here too. */
export function WordsProvider({ language, children }: { language: PageLanguage; children: ReactNode }): ReactNode {
  const inputs: Messages["inputs"] = language.words.inputs;
  return (
    <WordsContext value={language.words}>
      <IntlProvider locale={language.code as Language} messages={{ ...useMessages(), inputs }}>
        {children}
      </IntlProvider>
    </WordsContext>
  );
}
