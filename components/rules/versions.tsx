"use client";

import { Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Dialog } from "@/components/ui/dialog";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { ErrorNote, QueryState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { Rules, RulesVersion } from "@/lib/contract/rules";
import { LineDiff } from "./line-diff";
import { useRules, useVersions } from "./queries";
import { SaveDialog } from "./save-dialog";

const NAMED = 6;
const KINDS = ["added", "changed", "removed"] as const;

export function Versions({ inForce, onOpen }: { inForce: Rules; onOpen: (version: number) => void }): ReactNode {
  const t = useTranslations("rules.versions");
  const ui = useTranslations("ui");
  const versions = useVersions();
  const head = (["version", "changes", "by", "at"] as const).map((key) => <Th key={key}>{t(key)}</Th>);
  const linkTo = (version: number): ReactNode => (
    <button type="button" className="link mr-2 font-medium" onClick={() => onOpen(version)}>
      {t("numbered", { version })}
    </button>
  );
  return (
    <Section title={t("title")}>
      <QueryState query={versions}>
        {(items) =>
          items.length === 0 ? (
            <p className="text-muted">{t("none")}</p>
          ) : (
            <Table label={t("title")} head={head}>
              {items.map((item) => (
                <Tr key={item.version} className="align-top whitespace-nowrap">
                  <Td>
                    {linkTo(item.version)}
                    {item.version === inForce.version && <Badge tone="good">{t("inForce")}</Badge>}
                  </Td>
                  <Td className="w-full min-w-56 whitespace-normal">
                    <Summary item={item} />
                  </Td>
                  <Td className="text-soft">{item.savedBy}</Td>
                  <Td className="text-soft">
                    <Time at={item.savedAt} />
                  </Td>
                </Tr>
              ))}
              {!versions.hasNextPage && (
                <Tr className="whitespace-nowrap">
                  <Td>{linkTo(0)}</Td>
                  <Td colSpan={3} className="text-muted">
                    {t("empty")}
                  </Td>
                </Tr>
              )}
            </Table>
          )
        }
      </QueryState>
      {versions.isFetchNextPageError && <ErrorNote error={versions.error} />}
      {versions.hasNextPage && (
        <Button
          className="self-center"
          busy={versions.isFetchingNextPage}
          onClick={() => void versions.fetchNextPage()}
        >
          {ui("loadMore")}
        </Button>
      )}
    </Section>
  );
}

function Summary({ item }: { item: RulesVersion }): ReactNode {
  const t = useTranslations("rules.versions");
  const kinds = KINDS.filter((kind) => item[kind].length > 0);
  return (
    <div className="flex flex-wrap items-baseline gap-x-3 gap-y-0.5 text-muted">
      {item.sameAs !== null && <span className="text-ink">{t("sameAs", { version: item.sameAs })}</span>}
      {item.sameAs === null && kinds.length === 0 && t("noRuleChanged")}
      {kinds.map((kind) => (
        <span key={kind}>
          {t(kind)} <span className="font-mono text-xs text-ink">{item[kind].slice(0, NAMED).join(", ")}</span>
          {item[kind].length > NAMED && ` ${t("more", { count: item[kind].length - NAMED })}`}
        </span>
      ))}
    </div>
  );
}

interface VersionDialogProps {
  version: number;
  inForce: Rules;
  onClose: () => void;
}

/** One version as it was saved, and the way back to it. */
export function VersionDialog({ version, inForce, onClose }: VersionDialogProps): ReactNode {
  const t = useTranslations("rules");
  const isAdmin = useMe().role === "admin";
  const rules = useRules(version);
  const previous = useRules(Math.max(version - 1, 0));
  const [rollingBackFrom, setRollingBackFrom] = useState<number | null>(null);
  if (rollingBackFrom !== null && rules.data) {
    const saving = { source: rules.data.source, inForce, base: rollingBackFrom };
    return <SaveDialog title={t("versions.rollBackTo", { version })} {...saving} onSaved={onClose} onClose={onClose} />;
  }
  const { savedBy, savedAt } = rules.data ?? {};
  const byline = savedAt && (
    <>
      {savedBy} · <Time at={savedAt} />
    </>
  );
  return (
    <Dialog wide title={t("versions.numbered", { version })} description={byline} onClose={onClose}>
      <QueryState query={rules}>
        {({ source, damaged }) => (
          <div className="flex flex-col gap-2">
            {damaged && <Callout tone="bad" role="alert" title={t("damaged", { version })} />}
            {version > 0 && previous.data && (
              <>
                <h3 className="font-semibold">{t("differenceFrom", { version: version - 1 })}</h3>
                <LineDiff before={previous.data.source} after={source} label={t("difference")} />
              </>
            )}
            <h3 className="mt-2 font-semibold">{t("versions.whole")}</h3>
            <SafeText
              text={source.replaceAll("\r\n", "\n")}
              className="block rounded-lg border bg-canvas p-3 font-mono text-xs leading-5"
            />
            {isAdmin && source !== inForce.source && (
              <Button icon={Undo2} className="mt-2 self-end" onClick={() => setRollingBackFrom(inForce.version)}>
                {t("versions.rollBack")}
              </Button>
            )}
          </div>
        )}
      </QueryState>
    </Dialog>
  );
}
