import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { apiFile } from "@/components/api/api";
import type { Filters } from "./filters";

/** Not a plain link, which could not say why a search is too large for a workbook. */
export function useWorkbookExport(): UseMutationResult<void, Error, Filters> {
  return useMutation({
    async mutationFn(filters) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(await apiFile("/executions/export", { ...filters, format: "xlsx" }));
      link.download = "paraaf-executions.xlsx";
      link.click();
      URL.revokeObjectURL(link.href);
    },
  });
}
