import type { Cell as SheetCell } from "write-excel-file/universal";
import { ParaafError } from "@/lib/contract/errors";
import { COLUMN_NAMES, type Cell } from "./columns";

/** A workbook is built in memory, while other requests wait. */
const MOST = { rows: 10_000, characters: 32 * 2 ** 20 };

/** Excel takes a file with a longer cell for a broken one. */
const CELL_CHARACTERS = 32_767;
const CUT = "… (cut off: JSON Lines has all of it)";

/** What XML cannot hold or would change, and text that looks like the format's escape for those. */
const TO_ESCAPE = /[^\P{Cc}\t\n]|[\p{Cs}\ufffd-\uffff]|_(?=x[\da-f]{4}_)/giu;

function escaped(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
}

function textOf(cell: string | object): string {
  const whole = typeof cell === "string" ? cell : JSON.stringify(cell);
  const text =
    whole.length > CELL_CHARACTERS ? whole.slice(0, CELL_CHARACTERS - CUT.length).toWellFormed() + CUT : whole;
  // The library keeps its texts in a plain object, where it would find "constructor" already there.
  return text in Object.prototype ? escaped(text) + text.slice(1) : text.replace(TO_ESCAPE, escaped);
}

/** One sheet, in which text is typed and formatted as text: never a formula, a number or a date. */
export async function toWorkbook(pages: AsyncIterable<Cell[][]>): Promise<Buffer> {
  const rows: SheetCell[][] = [];
  let characters = 0;
  const sheetCell = (cell: Cell): SheetCell => {
    if (typeof cell === "number") return cell;
    if (!cell) return null;
    const value = textOf(cell);
    characters += value.length;
    return { value, type: String, format: "@" };
  };
  for await (const page of pages) {
    rows.push(...page.map((row) => row.map(sheetCell)));
    if (rows.length > MOST.rows || characters > MOST.characters) {
      const most = `${MOST.rows} calls and ${MOST.characters / 2 ** 20} MiB of text`;
      throw new ParaafError("limit_exceeded", `A workbook holds at most ${most}. Narrow the search, or export CSV.`);
    }
  }
  // The entry for Node writes a zip file whose headers disagree, which strict readers refuse.
  const { default: writeExcelFile } = await import("write-excel-file/universal");
  const head = COLUMN_NAMES.map((value): SheetCell => ({ value, fontWeight: "bold" }));
  const columns = COLUMN_NAMES.map(() => ({ width: 26 }));
  const file = await writeExcelFile([head, ...rows], { sheet: "Calls", columns, stickyRowsCount: 1 }).toBlob();
  return Buffer.from(await file.arrayBuffer());
}
