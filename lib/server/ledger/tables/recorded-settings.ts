import type { Person } from "@/lib/contract/access";
import { storedGroups } from "../../people/view-person";
import { ERASED, type Link } from "../read-chain";

interface RecordedRow {
  /** The entry that last changed it. */
  seq: number;
  row: object;
}

interface ToolKey {
  provider: string;
  name: string;
  version: number;
}

/** The names under which a fault speaks of a row. No two rows share one. */
export const rowName = {
  key: (id: string): string => `Key ${id}`,
  preset: (id: string): string => `Preset ${id}`,
  person: (id: string): string => `Person ${id}`,
  rules: (version: number): string => `Version ${version} of the rules`,
  tool: ({ provider, name, version }: ToolKey): string => `Version ${version} of tool ${provider}/${name}`,
};

/** What the settings' tables should hold, built up by replaying the ledger. */
export class RecordedSettings {
  readonly rows = new Map<string, RecordedRow>();
  /** The last entry that was replayed. */
  seq = 0;
  private readonly toolsInForce = new Map<string, ToolKey>();

  replay({ seq, at, kind, subject, content }: Link): void {
    this.seq = seq;
    if (kind === ERASED) this.rows.delete(rowName.preset(subject));
    if (content === null || kind.startsWith("execution.")) return;

    const record = JSON.parse(content) as { row?: object; person?: Person; accepted?: ToolKey[]; removed?: string[] };
    const { row, person, accepted = [], removed = [] } = record;
    const set = (name: string, recorded: object): unknown => this.rows.set(name, { seq, row: recorded });
    if (row && kind.startsWith("key.")) set(rowName.key(subject), row);
    if (row && kind.startsWith("preset.")) set(rowName.preset(subject), row);
    if (row && kind.startsWith("rules.")) set(rowName.rules((row as { version: number }).version), row);
    if (person && kind.startsWith("person.")) {
      const { email, role, groups, disabled } = person;
      set(rowName.person(subject), { email, role, groups: storedGroups(groups), disabled });
    }
    if (kind !== "tools.accepted") return;

    for (const name of [...removed, ...accepted.map((tool) => tool.name)]) {
      const retired = this.toolsInForce.get(`${subject}/${name}`);
      if (retired) set(rowName.tool(retired), { ...retired, retiredAt: at });
      this.toolsInForce.delete(`${subject}/${name}`);
    }
    for (const tool of accepted) {
      this.toolsInForce.set(`${subject}/${tool.name}`, tool);
      set(rowName.tool(tool), { ...tool, retiredAt: null });
    }
  }
}
