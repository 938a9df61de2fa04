import { en as accountEn } from "@/components/account/messages.en";
import { nl as accountNl } from "@/components/account/messages.nl";
import { en as catalogueEn } from "@/components/catalogue/messages.en";
import { nl as catalogueNl } from "@/components/catalogue/messages.nl";
import { en as conversationEn } from "@/components/conversation/messages.en";
import { nl as conversationNl } from "@/components/conversation/messages.nl";
import { en as formEn } from "@/components/form/messages.en";
import { nl as formNl } from "@/components/form/messages.nl";
import { en as historyEn } from "@/components/history/messages.en";
import { nl as historyNl } from "@/components/history/messages.nl";
import { en as inputsEn } from "@/components/inputs/messages.en";
import { nl as inputsNl } from "@/components/inputs/messages.nl";
import { en as keysEn } from "@/components/keys/messages.en";
import { nl as keysNl } from "@/components/keys/messages.nl";
import { en as ledgerEn } from "@/components/ledger/messages.en";
import { nl as ledgerNl } from "@/components/ledger/messages.nl";
import { en as notificationsEn } from "@/components/notifications/messages.en";
import { nl as notificationsNl } from "@/components/notifications/messages.nl";
import { en as peopleEn } from "@/components/people/messages.en";
import { nl as peopleNl } from "@/components/people/messages.nl";
import { en as presetsEn } from "@/components/presets/messages.en";
import { nl as presetsNl } from "@/components/presets/messages.nl";
import { en as queueEn } from "@/components/queue/messages.en";
import { nl as queueNl } from "@/components/queue/messages.nl";
import { en as rulesEn } from "@/components/rules/messages.en";
import { nl as rulesNl } from "@/components/rules/messages.nl";
import { en as reportsEn } from "@/components/reports/messages.en";
import { nl as reportsNl } from "@/components/reports/messages.nl";
import { en as searchEn } from "@/components/search/messages.en";
import { nl as searchNl } from "@/components/search/messages.nl";
import { en as sessionEn } from "@/components/session/messages.en";
import { nl as sessionNl } from "@/components/session/messages.nl";
import { en as shellEn } from "@/components/shell/messages.en";
import { nl as shellNl } from "@/components/shell/messages.nl";
import { en as uiEn } from "@/components/ui/messages.en";
import { nl as uiNl } from "@/components/ui/messages.nl";
import { en as userPageEn } from "@/components/user-page/messages.en";
import { nl as userPageNl } from "@/components/user-page/messages.nl";
import { en as valuesEn } from "@/components/values/messages.en";
import { nl as valuesNl } from "@/components/values/messages.nl";
import { en as whyEn } from "@/components/why/messages.en";
import { nl as whyNl } from "@/components/why/messages.nl";
import { en as wordingEn } from "@/components/wording/messages.en";
import { nl as wordingNl } from "@/components/wording/messages.nl";
import type { Language } from "./language";

/** One line for each screen folder. Its key is the namespace: `useTranslations("session")`. */
const NAMESPACES = {
  account: { en: accountEn, nl: accountNl },
  catalogue: { en: catalogueEn, nl: catalogueNl },
  conversation: { en: conversationEn, nl: conversationNl },
  form: { en: formEn, nl: formNl },
  history: { en: historyEn, nl: historyNl },
  inputs: { en: inputsEn, nl: inputsNl },
  keys: { en: keysEn, nl: keysNl },
  ledger: { en: ledgerEn, nl: ledgerNl },
  notifications: { en: notificationsEn, nl: notificationsNl },
  people: { en: peopleEn, nl: peopleNl },
  presets: { en: presetsEn, nl: presetsNl },
  queue: { en: queueEn, nl: queueNl },
  rules: { en: rulesEn, nl: rulesNl },
  reports: { en: reportsEn, nl: reportsNl },
  search: { en: searchEn, nl: searchNl },
  session: { en: sessionEn, nl: sessionNl },
  shell: { en: shellEn, nl: shellNl },
  ui: { en: uiEn, nl: uiNl },
  userPage: { en: userPageEn, nl: userPageNl },
  values: { en: valuesEn, nl: valuesNl },
  why: { en: whyEn, nl: whyNl },
  wording: { en: wordingEn, nl: wordingNl },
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
