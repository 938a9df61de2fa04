import type { ReasonCode } from "@/lib/contract/slot";
import { DETAIL_NAMES, DETAIL_TEXTS, REASON_TEXTS, WARNING_TEXTS } from "@/lib/contract/wording";
import english from "./en.json";
import type { Language } from "./language";
import dutch from "./nl.json";

/**
 * Each key at the top is a namespace: `useTranslations("session")`. The English of reasons and warnings is the API's
 * own, so that it is written once.
 */
export const en = {
  ...english,
  wording: {
    ...english.wording,
    brief: english.wording.brief satisfies Record<ReasonCode, string>,
    reasons: REASON_TEXTS,
    details: DETAIL_TEXTS,
    names: DETAIL_NAMES,
    warnings: WARNING_TEXTS,
  },
};

export type Messages = typeof en;

const CATALOGUES: Record<Language, Messages> = { en, nl: dutch };

declare module "use-intl" {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}

export function messagesIn(language: Language): Messages {
  return CATALOGUES[language];
}
