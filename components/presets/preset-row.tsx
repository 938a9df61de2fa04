"use client";

import { Users } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { toolHref } from "@/components/catalogue/queries";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { SafeText } from "@/components/ui/safe-text";
import { Td, Tr } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { Value } from "@/components/values/value";
import type { Preset } from "@/lib/contract/preset";

export function PresetRow({
  preset,
  onWithdraw,
}: {
  preset: Preset;
  onWithdraw?: (preset: Preset) => void;
}): ReactNode {
  const t = useTranslations("presets");
  const { provider, tool, slot, value, user, consentedBy, consent, createdAt } = preset;
  return (
    <Tr className="align-top max-sm:grid max-sm:gap-1 max-sm:py-2.5 max-sm:first:border-t-0 max-sm:*:py-0">
      <Td className="min-w-40 font-mono">
        <SafeText text={slot} className="block font-medium" />
        <Link href={toolHref(provider, tool)} prefetch={false} className="text-xs text-muted hover:underline">
          <SafeText text={`${provider}/${tool}`} />
        </Link>
      </Td>
      <Td className="min-w-44">
        <Value value={value} />
      </Td>
      <Td className="min-w-40">
        <span className="text-muted sm:hidden">{t("for")} </span>
        {user === null ? <Badge icon={Users}>{t("everyone")}</Badge> : <SafeText text={user} />}
      </Td>
      <Td className="min-w-56">
        <p>
          <span className="text-muted sm:hidden">{t("consent")} </span>
          <SafeText text={consentedBy} />
        </p>
        {consent && (
          <Link href={`/executions/${consent.execution}`} prefetch={false} className="link">
            <q>
              <SafeText text={consent.quote} />
            </q>
          </Link>
        )}
        <Time at={createdAt} className="block text-xs text-muted" />
      </Td>
      {onWithdraw && (
        <Td className="sm:text-right">
          <Button
            size="sm"
            aria-label={t("withdrawOf", { slot, tool, user: user ?? t("everyone") })}
            onClick={() => onWithdraw(preset)}
          >
            {t("withdraw")}
          </Button>
        </Td>
      )}
    </Tr>
  );
}
