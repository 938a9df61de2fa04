"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { SafeText } from "@/components/ui/safe-text";
import { ErrorNote } from "@/components/ui/states";
import { toast } from "@/components/ui/toast";
import { NOTIFICATIONS_KEY, useEventName, type Channel } from "./channels";
import { ReachDialog } from "./reach-dialog";

export function ChannelItem({ channel, onChangeMail }: { channel: Channel; onChangeMail: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const eventName = useEventName();
  const client = useQueryClient();
  const [removing, setRemoving] = useState(false);
  const [limiting, setLimiting] = useState(false);
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey: NOTIFICATIONS_KEY });
  const remove = useMutation({
    mutationFn: () => api(channel.path, { method: "DELETE", query: { base: channel.version } }),
    onSettled: refresh,
  });
  const test = useMutation({
    mutationFn: () => api("/deliveries", { body: { channel: channel.id } }),
    onSuccess: () => {
      toast(t("testQueued"));
      return refresh();
    },
  });
  const name = channel.name ?? channel.address;
  const limits = [
    channel.teams.length > 0 && t("forTeams", { names: channel.teams.join(", ") }),
    channel.agents.length > 0 && t("forAgents", { names: channel.agents.join(", ") }),
  ].filter(Boolean);
  return (
    <li className="flex flex-col gap-2 px-3 py-2.5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-64">
          <Badge className="mr-2">{t(`types.${channel.type}`)}</Badge>
          {channel.name !== null && <SafeText text={channel.name} className="mr-2 font-medium" />}
          <SafeText text={channel.address} className="font-mono text-xs" />
          <p className="mt-1 text-xs text-muted">{channel.events?.map(eventName).join(", ") ?? t("mailEvents")}</p>
          <p className="text-xs wrap-anywhere text-muted">{limits.join(" · ") || t("everyCall")}</p>
        </div>
        <div className="flex flex-wrap gap-2">
          {channel.server && (
            <Button size="sm" onClick={onChangeMail}>
              {t("change")}
            </Button>
          )}
          <Button size="sm" aria-label={t("limitOf", { name })} onClick={() => setLimiting(true)}>
            {t("limit")}
          </Button>
          <Button size="sm" aria-label={t("sendTestTo", { name })} busy={test.isPending} onClick={() => test.mutate()}>
            {t("sendTest")}
          </Button>
          <Button size="sm" aria-label={t("removeOf", { name })} onClick={() => setRemoving(true)}>
            {t("remove")}
          </Button>
        </div>
      </div>
      <ErrorNote error={test.error} />
      {limiting && (
        <ReachDialog
          channel={channel}
          onClose={() => {
            setLimiting(false);
            void refresh();
          }}
        />
      )}
      {removing && (
        <FormDialog
          danger
          title={t("removeOf", { name })}
          description={t("removeDetail")}
          action={t("removeChannel")}
          mutation={remove}
          onSubmit={() => remove.mutate()}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}
