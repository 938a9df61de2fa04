import { en as sessionEn } from "@/components/session/messages.en";
import { nl as sessionNl } from "@/components/session/messages.nl";
import { en as shellEn } from "@/components/shell/messages.en";
import { nl as shellNl } from "@/components/shell/messages.nl";
import { en as uiEn } from "@/components/ui/messages.en";
import { nl as uiNl } from "@/components/ui/messages.nl";
import type { Language } from "./language";

/** One line for each screen folder. Its key is the namespace: `useTranslations("session")`. */
const NAMESPACES = {
  session: { en: sessionEn, nl: sessionNl },
  shell: { en: shellEn, nl: shellNl },
  ui: { en: uiEn, nl: uiNl },
};

export type Messages = { [Name in keyof typeof NAMESPACES]: (typeof NAMESPACES)[Name]["en"] };

declare module "use-intl" {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}

export function messagesIn(language: Language): Messages {
  return Object.fromEntries(Object.entries(NAMESPACES).map(([name, pair]) => [name, pair[language]])) as Messages;
}
