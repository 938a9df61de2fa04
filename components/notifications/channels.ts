import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import type { Messages } from "@/components/i18n/messages";
import type {
  Channel as Reach,
  DeliveryEvent,
  MailServer,
  Webhook,
  WebhookEvent,
  WebhookFormat,
} from "@/lib/contract/notification";

export const NOTIFICATIONS_KEY = ["notifications"] as const;

/** A webhook or the mail server, as the screen lists them. */
export interface Channel extends Reach {
  id: string;
  version: string;
  type: WebhookFormat | "mail";
  address: string;
  /** The route that changes or removes it. */
  path: string;
  events?: WebhookEvent[];
  server?: MailServer;
}

export async function fetchChannels(): Promise<Channel[]> {
  const [{ items }, { server }] = await Promise.all([
    api<{ items: Webhook[] }>("/webhooks"),
    api<{ server: MailServer | null }>("/mail"),
  ]);
  const channels = items.map(({ format, url, ...webhook }): Channel => {
    return { ...webhook, type: format, address: url, path: `/webhooks/${webhook.id}` };
  });
  if (!server) return channels;
  return [{ ...server, type: "mail", address: `${server.host}:${server.port}`, path: "/mail", server }, ...channels];
}

export function useChannels(): UseQueryResult<Channel[]> {
  return useQuery({ queryKey: [...NOTIFICATIONS_KEY, "channels"], queryFn: fetchChannels });
}

export function useEventName(): (event: DeliveryEvent) => string {
  const t = useTranslations("notifications.event");
  return (event) => t(event.replace("execution.", "") as keyof Messages["notifications"]["event"]);
}
