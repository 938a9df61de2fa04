"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { FormDialog } from "@/components/ui/dialog";
import type { Channel as Reach } from "@/lib/contract/notification";
import type { Channel } from "./channels";
import { ReachFields, reachIn } from "./reach-fields";

export function ReachDialog({ channel, onClose }: { channel: Channel; onClose: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const ui = useTranslations("ui");
  const [shown] = useState(channel);
  const save = useMutation({
    mutationFn: (body: Reach) => api(channel.path, { method: "PATCH", body, query: { base: shown.version } }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t("limit")}
      description={channel.address}
      action={ui("save")}
      mutation={save}
      onSubmit={(form) => save.mutate(reachIn(form))}
      onClose={onClose}
    >
      <ReachFields reach={shown} error={save.error} />
    </FormDialog>
  );
}
