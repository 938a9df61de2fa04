import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import type { Messages } from "@/components/i18n/messages";
import type { DeliveryEvent, MailServer, Webhook, WebhookEvent, WebhookFormat } from "@/lib/contract/notification";

export const NOTIFICATIONS_KEY = ["notifications"] as const;

/** A webhook or the mail server, as the screen lists them. */
export interface Channel {
  id: string;
  type: WebhookFormat | "mail";
  address: string;
  /** The route that removes it. */
  path: string;
  events?: WebhookEvent[];
  server?: MailServer;
}

async function fetchChannels(): Promise<Channel[]> {
  const [{ items }, { server }] = await Promise.all([
    api<{ items: Webhook[] }>("/webhooks"),
    api<{ server: MailServer | null }>("/mail"),
  ]);
  const channels = items.map(({ id, format, url, events }): Channel => {
    return { id, type: format, address: url, path: `/webhooks/${id}`, events };
  });
  if (!server) return channels;
  return [
    { id: server.id, type: "mail", address: `${server.host}:${server.port}`, path: "/mail", server },
    ...channels,
  ];
}

export function useChannels(): UseQueryResult<Channel[]> {
  return useQuery({ queryKey: [...NOTIFICATIONS_KEY, "channels"], queryFn: fetchChannels });
}

export function useEventName(): (event: DeliveryEvent) => string {
  const t = useTranslations("notifications.event");
  return (event) => t(event.replace("execution.", "") as keyof Messages["notifications"]["event"]);
}
