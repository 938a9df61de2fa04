"use client";

import { useQuery } from "@tanstack/react-query";
import { Send } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { EmptyState, QueryState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { RelativeTime } from "@/components/ui/time";
import type { Delivery } from "@/lib/contract/notification";
import { NOTIFICATIONS_KEY, useEventName, type Channel } from "./channels";

const REFRESH_MS = 2_000;
const COLUMNS = ["result", "about", "to", "time"] as const;
const TONES = { sending: "neutral", waiting: "warn", delivered: "good", failed: "bad", dropped: "neutral" } as const;

function Result({ delivery: { state, result, attempts, dueAt } }: { delivery: Delivery }): ReactNode {
  const t = useTranslations("notifications");
  const shown = result === null ? "sending" : state;
  return (
    <>
      <Badge tone={TONES[shown]} className="mr-2">
        {t(`states.${shown}`)}
      </Badge>
      <SafeText text={result ?? ""} className="text-xs text-soft" />
      {shown === "waiting" && dueAt && (
        <p className="mt-0.5 text-xs text-muted">
          {t.rich("attempts", { attempts, next: () => <RelativeTime at={dueAt} /> })}
        </p>
      )}
    </>
  );
}

function DeliveryRow({ delivery, address }: { delivery: Delivery; address: string }): ReactNode {
  const eventName = useEventName();
  const { event, execution, recipient, createdAt } = delivery;
  return (
    <Tr className="align-baseline">
      <Td className="min-w-48">
        <Result delivery={delivery} />
      </Td>
      <Td className="min-w-44">
        <span className="mr-2">{eventName(event)}</span>
        {execution && (
          <Link href={`/executions/${execution.id}`} prefetch={false} className="link">
            <SafeText text={execution.tool} />
          </Link>
        )}
      </Td>
      <Td className="min-w-44 font-mono text-xs">
        <SafeText text={recipient ?? address} />
      </Td>
      <Td className="whitespace-nowrap text-soft">
        <RelativeTime at={createdAt} />
      </Td>
    </Tr>
  );
}

export function DeliveryList({ channels }: { channels: Channel[] }): ReactNode {
  const t = useTranslations("notifications");
  const deliveries = useQuery({
    queryKey: [...NOTIFICATIONS_KEY, "deliveries"],
    queryFn: async () => (await api<{ items: Delivery[] }>("/deliveries")).items,
    refetchInterval: REFRESH_MS,
  });
  const addresses = new Map(channels.map(({ id, name, address }) => [id, name ?? address]));
  const head = COLUMNS.map((column) => <Th key={column}>{t(column)}</Th>);
  return (
    <Section title={t("deliveries")}>
      <QueryState query={deliveries}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={Send} title={t("noDeliveries")} description={t("noDeliveriesDetail")} />
          ) : (
            <Table label={t("deliveries")} head={head}>
              {items.map((each) => (
                <DeliveryRow key={each.id} delivery={each} address={addresses.get(each.channel) ?? each.channel} />
              ))}
            </Table>
          )
        }
      </QueryState>
    </Section>
  );
}
