import type { Tool } from "@/lib/core/facts";
import { isUnexpected, type Checked, type CheckedCall } from "./check-entry";
import { holdsCall, lacksIntent } from "./describe-call";
import { printable, shortened } from "./printable";

const COLUMNS = ["calls", "cleared", "pending", "blocked", "intent only"] as const;

class Tally {
  readonly counts = { calls: 0, cleared: 0, pending: 0, blocked: 0, "intent only": 0 };
  private readonly openSlots = new Map<string, number>();

  add({ judgement }: CheckedCall): void {
    const open = judgement.slots.filter((slot) => holdsCall(slot) && !lacksIntent(slot));
    this.counts.calls++;
    this.counts[judgement.verdict]++;
    if (judgement.verdict === "pending" && open.length === 0) this.counts["intent only"]++;
    for (const id of new Set(open.map((slot) => slot.id.replace(/\/\d+(?=\/|$)/g, "/*")))) {
      this.openSlots.set(id, (this.openSlots.get(id) ?? 0) + 1);
    }
  }

  mostOftenOpen(): string {
    const [most] = [...this.openSlots].sort(([, a], [, b]) => b - a);
    return most ? `${shortened(most[0], 40)} (${most[1]})` : "";
  }
}

export class Totals {
  unread = 0;
  unexpected = 0;
  readonly tools: Tool[] = [];
  private expecting = 0;
  private readonly all = new Tally();
  private readonly byTool = new Map<string, Tally>();

  get entries(): number {
    return this.all.counts.calls + this.unread;
  }

  add(checked: Checked): void {
    if ("error" in checked) return void this.unread++;
    if (checked.expected !== undefined) this.expecting++;
    if (isUnexpected(checked)) this.unexpected++;
    if (checked.definition && !this.byTool.has(checked.tool)) this.tools.push(checked.definition);
    const tally = this.byTool.get(checked.tool) ?? new Tally();
    this.byTool.set(checked.tool, tally);
    tally.add(checked);
    this.all.add(checked);
  }

  describe(): string {
    const lines = this.byTool.size > 0 ? ["", ...this.table()] : [];
    if (this.all.counts["intent only"] > 0) {
      lines.push(
        "",
        '"intent only" counts the pending calls that lack nothing but an intent in the log. The SDK asks the model for',
        "one. To have it found in the user's own words, save this as rules.yaml and add --rules rules.yaml:",
        "  rules: [{ id: logs, intent: lookup }]",
      );
    }
    if (this.expecting > 0) {
      lines.push("", `As expected: ${this.expecting - this.unexpected} of ${this.expecting}.`);
    }
    if (this.unread > 0) lines.push("", `${this.unread} of ${this.entries} could not be read.`);
    return lines.map((line) => `${printable(line)}\n`).join("");
  }

  private table(): string[] {
    const tools = [...this.byTool].sort(([, a], [, b]) => b.counts.calls - a.counts.calls);
    const width = tools.reduce((widest, [name]) => Math.max(widest, name.length), "all tools".length);
    const row = (name: string, cells: readonly (string | number)[], last: string): string => {
      const aligned = COLUMNS.map((column, index) => String(cells[index]).padStart(Math.max(column.length, 7)));
      return [name.padEnd(width), ...aligned, last].join("  ").trimEnd();
    };
    const cellsOf = (tally: Tally): number[] => COLUMNS.map((column) => tally.counts[column]);
    return [
      row("tool", COLUMNS, "most often open"),
      ...tools.map(([name, tally]) => row(name, cellsOf(tally), tally.mostOftenOpen())),
      row("all tools", cellsOf(this.all), ""),
    ];
  }
}
