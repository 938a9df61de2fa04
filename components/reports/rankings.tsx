"use client";

import { TriangleAlert } from "lucide-react";
import Link from "next/link";
import { useState, type ComponentProps, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { searchPath, type Filters } from "@/components/search/filters";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { QUICK_SECONDS, type Report } from "@/lib/contract/report";
import { FigureTable } from "./figure-table";
import { useFigures } from "./use-figures";

const ROWS_AT_FIRST = 6;

interface RankingsProps {
  report: Report;
  /** The report's own period and kind, for the links to the calls behind a figure. */
  scope: Partial<Filters>;
}

type RankingProps = ComponentProps<typeof FigureTable> & { description: string };

function Ranking({ description, rows, ...table }: RankingProps): ReactNode {
  const t = useTranslations("reports");
  const [isWhole, setWhole] = useState(false);
  return (
    <Section title={table.label} description={description}>
      <FigureTable {...table} rows={isWhole ? rows : rows.slice(0, ROWS_AT_FIRST)} />
      {rows.length > ROWS_AT_FIRST && (
        <Button
          size="sm"
          variant="ghost"
          onClick={() => setWhole(!isWhole)}
          className="-mt-1.5 self-start print:hidden"
        >
          {isWhole ? t("fewer") : t("more", { count: rows.length })}
        </Button>
      )}
    </Section>
  );
}

/** A rule or a tool, which leads to its calls. */
function Subject(props: { rule?: string | null; tool?: string | null; scope: Partial<Filters> }): ReactNode {
  const t = useTranslations("reports");
  const { rule, tool, scope } = props;
  const name = rule ?? tool;
  if (!name) return t("unlisted");
  return (
    <Link href={searchPath({ ...scope, [rule ? "rule" : "tool"]: name })} prefetch={false} className="link">
      <SafeText text={name} />
    </Link>
  );
}

export function ReasonRankings({ report, scope }: RankingsProps): ReactNode {
  const t = useTranslations("reports");
  const root = useTranslations();
  const { count, share } = useFigures();
  const why = ({ code, owner }: Report["reasons"][number]): string =>
    `${root(`wording.brief.${code}`)} · ${root(`ui.owner.${owner}`)}`;
  return (
    <>
      <Ranking
        label={t("tools.title")}
        description={t("tools.description")}
        columns={[t("columns.tool"), t("columns.calls"), t("columns.stopped"), t("columns.share")]}
        rows={report.tools.map(({ tool, calls, stopped, topReason }) => ({
          name: <Subject tool={tool} scope={scope} />,
          note: topReason && <SafeText text={`${topReason.slot} · ${why(topReason)}`} />,
          figures: [count(calls), count(stopped), share(stopped, calls)],
        }))}
      />
      <Ranking
        label={t("slots.title")}
        description={t("slots.description")}
        columns={[t("columns.slot"), t("columns.stopped")]}
        rows={report.slots.map((row) => ({
          name: (
            <>
              <SafeText text={row.slot} className="font-mono text-xs font-medium" /> {t("slots.of")}{" "}
              <Subject tool={row.tool} scope={scope} />
            </>
          ),
          note: why(row),
          figures: [count(row.count)],
        }))}
      />
      <Ranking
        label={t("rules.title")}
        description={t("rules.description")}
        columns={[t("columns.rule"), t("columns.held"), t("columns.blocked")]}
        rows={report.rules.map(({ rule, held, blocked }) => ({
          name: <Subject rule={rule} scope={scope} />,
          figures: [count(held), count(blocked)],
        }))}
      />
    </>
  );
}

export function RubberStamping({ report: { checks, guesses }, scope }: RankingsProps): ReactNode {
  const t = useTranslations("reports");
  const { count, share } = useFigures();
  const answers = guesses.adopted + guesses.replaced;
  return (
    <>
      <Ranking
        label={t("checks.title")}
        description={t("checks.description", { seconds: QUICK_SECONDS })}
        columns={[t("columns.check"), t("columns.approved"), t("columns.quick"), t("columns.refused")]}
        rows={checks.map(({ rule, tool, approved, quick, refused, suspect }) => ({
          name: (
            <>
              {rule === null && `${t("checks.labelsOf")} `}
              <Subject rule={rule} tool={tool} scope={scope} />
            </>
          ),
          note: suspect && (
            <Badge tone="warn" icon={TriangleAlert} className="mt-0.5">
              {t("checks.suspect")}
            </Badge>
          ),
          figures: [count(approved), share(quick, approved), count(refused)],
        }))}
      />
      <Ranking
        label={t("guesses.title")}
        description={t("guesses.description", { answers, share: share(guesses.adopted, answers) })}
        columns={[t("columns.slot"), t("columns.adopted"), t("columns.replaced")]}
        rows={guesses.slots.map(({ tool, slot, adopted, replaced }) => ({
          name: <SafeText text={slot} className="font-mono text-xs font-medium" />,
          note: <Subject tool={tool} scope={scope} />,
          figures: [count(adopted), count(replaced)],
        }))}
      />
    </>
  );
}
