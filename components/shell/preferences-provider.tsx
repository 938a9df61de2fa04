"use client";

import { createContext, use, useState, type ReactNode } from "react";
import { IntlProvider } from "use-intl";
import { messagesIn } from "@/components/i18n/messages";
import { storePreference, type Preferences } from "./preferences";

interface PreferenceControls extends Preferences {
  choose: (preference: keyof Preferences, value: string) => void;
}

const PreferencesContext = createContext<PreferenceControls>({ language: "en", theme: "system", choose: () => {} });

export function usePreferences(): PreferenceControls {
  return use(PreferencesContext);
}

export function PreferencesProvider({ initial, children }: { initial: Preferences; children: ReactNode }): ReactNode {
  const [preferences, setPreferences] = useState(initial);
  const messages = messagesIn(preferences.language);
  const [timeZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);

  function choose(preference: keyof Preferences, value: string): void {
    storePreference(preference, value);
    setPreferences({ ...preferences, [preference]: value });
  }

  return (
    <PreferencesContext value={{ ...preferences, choose }}>
      <IntlProvider locale={preferences.language} messages={messages} timeZone={timeZone}>
        {children}
      </IntlProvider>
    </PreferencesContext>
  );
}
