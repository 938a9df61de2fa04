"use client";

import { Check, LogOut } from "lucide-react";
import { DropdownMenu as Menu } from "radix-ui";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LANGUAGES } from "@/components/i18n/language";
import { useMe, useSignOut } from "@/components/session/session";
import { THEMES, type Preferences } from "./preferences";
import { usePreferences } from "./preferences-provider";

const ITEM =
  "flex h-8 cursor-pointer items-center justify-between gap-2 rounded-md px-2 -outline-offset-2 data-highlighted:bg-sunken";

export function AccountMenu(): ReactNode {
  const t = useTranslations();
  const me = useMe();
  const signOut = useSignOut();
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger
        aria-label={t("shell.account", { email: me.name })}
        className="flex h-8 shrink-0 cursor-pointer items-center gap-2 rounded-md px-1.5 text-muted hover:bg-sunken"
      >
        <span className="max-w-56 truncate max-lg:hidden">{me.name}</span>
        <span className="grid size-6 place-items-center rounded-full bg-accent-wash text-xs font-semibold text-accent uppercase">
          {me.name.charAt(0)}
        </span>
      </Menu.Trigger>
      <Menu.Content align="end" sideOffset={4} className="z-40 w-60 rounded-lg border bg-raised p-1 shadow-pop">
        <Menu.Label className="px-2 py-1.5 wrap-anywhere">
          <span className="block font-medium">{me.name}</span>
          <span className="text-xs text-muted">{[t(`ui.role.${me.role}`), ...me.groups].join(" · ")}</span>
        </Menu.Label>
        <Choices preference="theme" options={THEMES.map((theme) => [theme, t(`shell.themes.${theme}`)])} />
        <Choices preference="language" options={Object.entries(LANGUAGES)} />
        <Menu.Separator className="-mx-1 my-1 border-t" />
        <Menu.Item className={ITEM} onSelect={() => signOut.mutate()}>
          {t("session.signOut")}
          <LogOut aria-hidden className="size-3.5 text-muted" />
        </Menu.Item>
      </Menu.Content>
    </Menu.Root>
  );
}

interface ChoicesProps {
  preference: keyof Preferences;
  options: [value: string, label: string][];
}

function Choices({ preference, options }: ChoicesProps): ReactNode {
  const t = useTranslations("shell");
  const preferences = usePreferences();
  return (
    <Menu.RadioGroup
      aria-label={t(preference)}
      value={preferences[preference]}
      onValueChange={(value) => preferences.choose(preference, value)}
      className="-mx-1 mt-1 border-t px-1 pt-1"
    >
      <Menu.Label className="px-2 py-1 text-xs text-muted">{t(preference)}</Menu.Label>
      {options.map(([value, label]) => (
        <Menu.RadioItem key={value} value={value} className={ITEM}>
          {label}
          <Menu.ItemIndicator>
            <Check aria-hidden className="size-3.5" />
          </Menu.ItemIndicator>
        </Menu.RadioItem>
      ))}
    </Menu.RadioGroup>
  );
}
