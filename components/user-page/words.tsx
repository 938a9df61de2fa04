"use client";

import { createContext, use, useEffect, type ReactNode } from "react";
import { IntlProvider, useMessages } from "use-intl";
import type { Language } from "@/components/i18n/language";
import type { Messages } from "@/components/i18n/messages";
import type { PageWords, UserForm } from "@/lib/contract/user-form";

const WordsContext = createContext<PageWords | null>(null);

export function useWords(): PageWords {
  const words = use(WordsContext);
  if (words === null) throw new Error("The user's page needs a WordsProvider.");
  return words;
}

/** The page speaks more languages than the console, so the inputs that the two share get their words from here too. */
export function WordsProvider({
  language,
  words,
  children,
}: Pick<UserForm, "language" | "words"> & { children: ReactNode }): ReactNode {
  const inputs: Messages["inputs"] = words.inputs;
  useEffect(() => void (document.documentElement.lang = language), [language]);
  return (
    <WordsContext value={words}>
      <IntlProvider locale={language as Language} messages={{ ...useMessages(), inputs }}>
        {children}
      </IntlProvider>
    </WordsContext>
  );
}
