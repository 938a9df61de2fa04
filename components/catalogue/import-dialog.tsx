"use client";

import { FileUp } from "lucide-react";
import { useId, useRef, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { hasCode } from "@/components/api/api-error";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input, Textarea } from "@/components/ui/field";
import { createStore, useStore } from "@/components/ui/store";
import { toast } from "@/components/ui/toast";
import { LIMITS } from "@/lib/contract/limits";
import { handleSchema } from "@/lib/contract/text";
import type { ToolImport } from "@/lib/contract/tool";
import { decodeFile } from "./decode-file";
import { ImportSummary } from "./import-summary";
import { useImport, usePreview, type ToolListText } from "./queries";

/** A provider that was typed stays. One that came from a file's name goes with that file. */
const NOTHING: ToolListText & { isTyped: boolean } = { provider: "", text: "", isTyped: false };
/** Outside the dialog, so that closing it loses nothing. */
const unsent = createStore(NOTHING);

/** Two steps: the list, and then what importing it would do. */
export function ImportDialog({ providers, onClose }: { providers: string[]; onClose: () => void }): ReactNode {
  const t = useTranslations("catalogue.import");
  const { provider, text, isTyped } = useStore(unsent);
  const [fileFault, setFileFault] = useState<string>();
  const preview = usePreview();
  const replace = useImport();
  const picker = useRef<HTMLInputElement>(null);
  const listId = useId();

  async function read(file: File): Promise<void> {
    if (file.size > LIMITS.bodyBytes) return setFileFault(t("tooLarge"));
    const content = decodeFile(new Uint8Array(await file.arrayBuffer()));
    if (content === null) return setFileFault(t("notUnicode"));
    setFileFault(undefined);
    const named = file.name.replace(/\.\w+$/, "").replace(/[^\w.-]+/g, "-");
    unsent.set({ ...unsent.get(), ...(!unsent.get().isTyped && { provider: named }), text: content });
  }

  function onError(error: Error): void {
    if (hasCode(error, "stale")) preview.mutate({ provider: provider.trim(), text });
  }

  function onSuccess({ accepted }: ToolImport): void {
    toast(t("done", { count: accepted.length, provider }));
    unsent.set(NOTHING);
    onClose();
  }

  if (preview.isSuccess) {
    const { data, variables: list } = preview;
    return (
      <FormDialog
        key="summary"
        wide
        title={t("into", { provider: list.provider })}
        action={t("action", { removed: data.removed.length })}
        danger={data.removed.length > 0}
        mutation={replace}
        onSubmit={() => replace.mutate({ ...list, base: data.base }, { onSuccess, onError })}
        onClose={() => {
          preview.reset();
          replace.reset();
        }}
      >
        <ImportSummary preview={data} />
      </FormDialog>
    );
  }
  return (
    <FormDialog
      key="list"
      wide
      title={t("title")}
      description={t("description")}
      action={t("preview")}
      mutation={preview}
      onSubmit={() => preview.mutate({ provider: provider.trim(), text })}
      onClose={onClose}
    >
      <Field
        label={t("provider")}
        hint={t("providerHint")}
        error={preview.isError && handleSchema.safeParse(provider.trim()).error?.issues[0]?.message}
      >
        <Input
          required
          list={listId}
          value={provider}
          onChange={({ target: { value } }) => unsent.set({ provider: value, text, isTyped: value !== "" })}
        />
      </Field>
      <datalist id={listId}>
        {providers.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Field label={t("list")} hint={t("listHint")} error={fileFault}>
        <Textarea
          required
          spellCheck={false}
          className="h-44 font-mono text-xs"
          placeholder={'{ "tools": [{ "name": "…", "inputSchema": { … } }] }'}
          value={text}
          onChange={(event) => unsent.set({ provider, text: event.target.value, isTyped })}
        />
      </Field>
      <Button icon={FileUp} className="self-start" onClick={() => picker.current?.click()}>
        {t("file")}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        onChange={({ target }) => {
          if (target.files?.[0]) void read(target.files[0]);
          // So that the same file can be picked again once it is mended.
          target.value = "";
        }}
      />
    </FormDialog>
  );
}
