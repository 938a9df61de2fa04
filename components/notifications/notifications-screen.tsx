"use client";

import { useQueryClient } from "@tanstack/react-query";
import { BellOff, Mail, Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { PageHeader, Section } from "@/components/ui/page";
import { EmptyState, QueryState } from "@/components/ui/states";
import { ChannelItem } from "./channel-item";
import { NOTIFICATIONS_KEY, useChannels } from "./channels";
import { DeliveryList } from "./delivery-list";
import { MailDialog } from "./mail-dialog";
import { WebhookDialog } from "./webhook-dialog";

export function NotificationsScreen(): ReactNode {
  const t = useTranslations("notifications");
  const client = useQueryClient();
  const channels = useChannels();
  const [dialog, setDialog] = useState<"webhook" | "mail" | null>(null);
  const server = channels.data?.find(({ type }) => type === "mail")?.server;
  function close(): void {
    setDialog(null);
    void client.invalidateQueries({ queryKey: NOTIFICATIONS_KEY });
  }
  const actions = (
    <>
      {!server && (
        <Button icon={Mail} onClick={() => setDialog("mail")}>
          {t("setUpMail")}
        </Button>
      )}
      <Button variant="primary" icon={Plus} onClick={() => setDialog("webhook")}>
        {t("addWebhook")}
      </Button>
    </>
  );
  return (
    <>
      <PageHeader title={t("title")} description={t("description")} actions={channels.data && actions} />
      <QueryState query={channels}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={BellOff} title={t("none")} description={t("noneDetail")} />
          ) : (
            <>
              <Section title={t("channels")}>
                <ul className="divide-y rounded-lg border">
                  {items.map((channel) => (
                    <ChannelItem key={channel.id} channel={channel} onChangeMail={() => setDialog("mail")} />
                  ))}
                </ul>
              </Section>
              <DeliveryList channels={items} />
            </>
          )
        }
      </QueryState>
      {dialog === "webhook" && <WebhookDialog onClose={close} />}
      {dialog === "mail" && <MailDialog server={server} onClose={close} />}
    </>
  );
}
