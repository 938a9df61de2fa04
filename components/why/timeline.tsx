"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { en } from "@/components/i18n/messages";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { useSignerName } from "@/components/values/use-signer-name";
import type { Explanation } from "@/lib/contract/explanation";
import type { EventType } from "@/lib/contract/history";
import { usePhrases } from "./use-phrases";

function isEventType(type: string): type is EventType {
  return Object.hasOwn(en.history.events, type);
}

export function Timeline({ events }: Pick<Explanation, "events">): ReactNode {
  const t = useTranslations("why.timeline");
  const history = useTranslations("history.events");
  const { moment } = usePhrases();
  const nameOf = useSignerName();
  const wordingOf = ({ type, actor }: Explanation["events"][number]): string => {
    const by = actor ? nameOf(actor.name) : t("someone");
    if (isEventType(type)) return history(type, { by });
    return type === "erased" ? t("erased", { by }) : type;
  };
  const head = (
    <>
      <Th>{t("when")}</Th>
      <Th>{t("what")}</Th>
      <Th className="text-right">{t("entry")}</Th>
    </>
  );
  return (
    <Section title={t("title")}>
      <Table label={t("title")} head={head}>
        {events.map((event) => (
          <Tr key={event.entry} className="break-inside-avoid align-top">
            <Td className="text-muted tabular-nums sm:w-1/4 sm:whitespace-nowrap">{moment(event.at)}</Td>
            <Td className="min-w-40">
              <SafeText text={wordingOf(event)} className="block" />
              {event.comment && <SafeText text={event.comment} className="mt-0.5 block border-l-2 pl-2 text-soft" />}
            </Td>
            <Td className="text-right text-muted tabular-nums">{event.entry}</Td>
          </Tr>
        ))}
      </Table>
    </Section>
  );
}
