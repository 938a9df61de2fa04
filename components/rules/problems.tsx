"use client";

import { CircleAlert, TriangleAlert } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { usePeople } from "@/components/people/queries";
import { useMe } from "@/components/session/session";
import { SafeText } from "@/components/ui/safe-text";
import type { RulesCheck } from "@/lib/contract/rules";
import { shortHanded } from "./short-handed";
import { PLACEHOLDER } from "./starters";

export interface Problem {
  severity: "error" | "warning";
  line: number;
  column?: number;
  detail: string;
}

/** The server's faults and warnings, the names in a starter rule that are still to be filled in, and missing approvers. */
export function useProblems(source: string, check: RulesCheck | undefined): Problem[] {
  const t = useTranslations("rules");
  // Nobody else may list them.
  const { data: people } = usePeople({ enabled: useMe().role === "admin" });
  return useMemo(() => {
    if (!check) return [];
    const unfilled = source.split("\n").flatMap((text, index) => {
      const found = PLACEHOLDER.exec(text);
      return found ? [{ line: index + 1, column: found.index + 1, detail: t("fillIn", { name: found[0] }) }] : [];
    });
    const unmatched = check.warnings.filter(({ detail }) => !PLACEHOLDER.test(detail));
    const unstaffed = (people ? shortHanded(check.rules, people) : []).map(({ line, group, ...counts }) => ({
      line,
      detail: group === null ? t("tooFew", counts) : t("tooFewIn", { ...counts, group }),
    }));
    return [
      ...check.faults.map((fault): Problem => ({ severity: "error", ...fault })),
      ...[...unfilled, ...unmatched, ...unstaffed]
        .map((warning): Problem => ({ severity: "warning", ...warning }))
        .sort((a, b) => a.line - b.line),
    ];
  }, [check, people, source, t]);
}

interface ProblemListProps {
  problems: readonly Problem[];
  onPick?: (problem: Problem) => void;
}

export function ProblemList({ problems, onPick }: ProblemListProps): ReactNode {
  const t = useTranslations("rules");
  if (problems.length === 0) return null;
  return (
    <ul aria-label={t("problems")} className="flex flex-col gap-1.5">
      {problems.map((problem, index) => {
        const isError = problem.severity === "error";
        const Icon = isError ? CircleAlert : TriangleAlert;
        const place = t("line", { line: problem.line });
        return (
          <li key={index} className="flex items-start gap-2">
            <Icon
              role="img"
              aria-label={t(problem.severity)}
              className={`mt-0.5 size-4 shrink-0 ${isError ? "text-bad" : "text-warn"}`}
            />
            {onPick ? (
              <button type="button" className="link shrink-0 tabular-nums" onClick={() => onPick(problem)}>
                {place}
              </button>
            ) : (
              <span className="shrink-0 font-medium tabular-nums">{place}</span>
            )}
            <SafeText text={problem.detail} className="min-w-0 text-soft" />
          </li>
        );
      })}
    </ul>
  );
}
