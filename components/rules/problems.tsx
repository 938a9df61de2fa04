"use client";

import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";
import type { RulesCheck } from "@/lib/contract/rules";
import { PLACEHOLDER } from "./starters";

export interface Problem {
  severity: "error" | "warning";
  line: number;
  column?: number;
  detail: string;
}

/** The server's faults and warnings, and the names in a starter rule that are still to be filled in. */
export function problemsIn(source: string, check: RulesCheck, fillIn: (name: string) => string): Problem[] {
  const unfilled = source.split("\n").flatMap((text, index): Problem[] => {
    const found = PLACEHOLDER.exec(text);
    return found ? [{ severity: "warning", line: index + 1, column: found.index + 1, detail: fillIn(found[0]) }] : [];
  });
  const warnings = check.warnings.filter(({ detail }) => !PLACEHOLDER.test(detail));
  return [
    ...check.faults.map((fault): Problem => ({ severity: "error", ...fault })),
    ...[...unfilled, ...warnings.map((warning): Problem => ({ severity: "warning", ...warning }))].sort(
      (a, b) => a.line - b.line,
    ),
  ];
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
