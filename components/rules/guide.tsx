"use client";

import { Lightbulb, Plus, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useProviders } from "@/components/catalogue/queries";
import type { NewRule } from "@/lib/contract/add-rules";
import { rulesOf } from "@/lib/contract/starters/starter";
import { PROVIDER_STARTERS, STARTERS } from "./starters";

const KEYS = {
  scope: "tool, agent, user",
  when: 'when: "args.amount > 1000"',
  confirm: "confirm: /amount",
  confirmCall: "confirm: call",
  require: `require: "observed.get_order.paid"`,
  limit: "limit: { sum: /amount, max: 200, per: [user], within: 24h }",
  otherwise: "otherwise: ask",
  ask: "ask: TEXT",
  deny: "deny: TEXT",
  notice: "notice: TEXT",
  sources: "slot: /to, sources: [preset]",
  intent: "intent: lookup",
  waive: "waive: [/note]",
  check: "waive: [/note], check: links",
  chosen: "chosen: [/id]",
  readback: "readback: true",
  pass: "pass: true",
  ignore: "ignore: [/description]",
  repeatable: "repeatable: true",
  effects: "effects: [refund]",
  expires: "expires: 4h",
  team: "team: finance",
  secret: "secret: [/pin]",
  escalate: "escalate: { after: 1h, to: managers }",
  because: "because: TEXT",
} as const;

interface OfferProps {
  icon?: LucideIcon;
  title: string;
  detail: string;
  onClick: () => void;
}

function Offer({ icon: Icon = Plus, title, detail, onClick }: OfferProps): ReactNode {
  return (
    <button
      type="button"
      className="flex cursor-pointer gap-2 rounded-lg border px-3 py-2 text-left hover:bg-canvas"
      onClick={onClick}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0 text-accent" />
      <span>
        <span className="block font-medium">{title}</span>
        <span className="block text-xs text-muted">{detail}</span>
      </span>
    </button>
  );
}

interface StartersProps {
  onAdd: (rules: NewRule[]) => void;
  onSuggest: () => void;
}

export function Starters({ onAdd, onSuggest }: StartersProps): ReactNode {
  const t = useTranslations("rules.starters");
  const { data: providers = [] } = useProviders();
  const known = PROVIDER_STARTERS.filter(({ provider }) => providers.some(({ name }) => name === provider));
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-semibold">{t("title")}</h2>
      <Offer icon={Lightbulb} title={t("suggest.title")} detail={t("suggest.detail")} onClick={onSuggest} />
      {known.map((starter) => (
        <Offer
          key={starter.provider}
          title={t("provider.title", { provider: starter.provider })}
          detail={t("provider.detail")}
          onClick={() => onAdd(rulesOf(starter))}
        />
      ))}
      {STARTERS.map((fields) => (
        <Offer
          key={fields.id}
          title={t(`${fields.id}.title`)}
          detail={t(`${fields.id}.detail`)}
          onClick={() => onAdd([{ fields }])}
        />
      ))}
    </section>
  );
}

export function Reference({ open }: { open: boolean }): ReactNode {
  const t = useTranslations("rules.reference");
  return (
    <details open={open}>
      <summary className="cursor-pointer py-0.5 font-semibold">{t("title")}</summary>
      <p className="mt-1 text-xs text-muted">{t("intro")}</p>
      <dl className="mt-2 flex flex-col gap-2 text-xs">
        {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((key) => (
          <div key={key}>
            <dt className="font-mono">{KEYS[key]}</dt>
            <dd className="text-muted">{t(key)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
