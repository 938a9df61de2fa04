"use client";

import { ChevronDown, Eye, FileText, Pencil } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { Button, buttonClass } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { Provider, ToolSummary } from "@/lib/contract/catalogue";
import { toolHref } from "./queries";

const SHOWN = 8;
const COUNTS = ["labels", "rules", "gaps", "version"] as const;

export function ReadBadge({ read }: Pick<ToolSummary, "read">): ReactNode {
  const t = useTranslations("catalogue.read");
  return (
    <Badge
      tone={read === "no" ? "accent" : "neutral"}
      icon={read === "no" ? Pencil : Eye}
      className="whitespace-nowrap"
    >
      {t(read)}
    </Badge>
  );
}

interface ProviderToolsProps {
  provider: Provider;
  shown: ToolSummary[];
  /** Starts with a few tools only, so that a long list does not bury the next provider. */
  folded: boolean;
}

export function ProviderTools({ provider: { name: provider, tools }, shown, folded }: ProviderToolsProps): ReactNode {
  const t = useTranslations("catalogue");
  const [unfolded, setUnfolded] = useState(false);
  const rows = folded && !unfolded ? shown.slice(0, SHOWN) : shown;
  const reads = tools.filter(({ read }) => read !== "no").length;
  const gaps = tools.reduce((sum, tool) => sum + tool.gaps, 0);
  const report = (
    <Link
      href={`/catalogue/${provider}`}
      prefetch={false}
      aria-label={t("gaps.of", { provider })}
      className={buttonClass({ size: "sm" })}
    >
      <FileText aria-hidden className="size-3.5" />
      {t("gaps.title")}
    </Link>
  );
  const head = (
    <>
      <Th className="w-full">{t("column.tool")}</Th>
      <Th>{t("column.kind")}</Th>
      {COUNTS.map((key) => (
        <Th key={key} className="text-right max-sm:hidden">
          {t(`column.${key}`)}
        </Th>
      ))}
    </>
  );
  return (
    <Section title={provider} description={t("counts", { tools: tools.length, reads, gaps })} actions={report}>
      <Table label={t("toolsOf", { provider })} head={head}>
        {rows.map((tool) => (
          <Tr key={tool.name} className="hover:bg-canvas">
            <Td>
              <Link
                href={toolHref(provider, tool.name)}
                prefetch={false}
                className="font-mono font-medium hover:underline"
              >
                <SafeText text={tool.name} />
              </Link>
              <SafeText text={tool.summary} className="line-clamp-1 text-xs text-muted" />
            </Td>
            <Td>
              <ReadBadge read={tool.read} />
            </Td>
            {COUNTS.map((key) => (
              <Td key={key} className={`text-right tabular-nums max-sm:hidden ${tool[key] === 0 ? "text-muted" : ""}`}>
                {tool[key] || "–"}
              </Td>
            ))}
          </Tr>
        ))}
      </Table>
      {rows.length < shown.length && (
        <Button
          size="sm"
          variant="ghost"
          icon={ChevronDown}
          className="-mt-1 self-start"
          onClick={() => setUnfolded(true)}
        >
          {t("showAll", { count: shown.length, provider })}
        </Button>
      )}
    </Section>
  );
}
