import { posix } from "node:path";
import type { Json, JsonObject } from "@/lib/contract/json";
import type { Slot } from "@/lib/contract/slot";
import type { AgentTool } from "../gate/gate";
import { checkPages, type Red } from "./check-pages";
import type { Folder } from "./folder";
import { namedFiles } from "./named-files";
import { CHECKS, DEFAULT_PATH, FINISH, MAX_FILE_BYTES, ruleIdsOf, WRITE_FILE, type WriteCondition } from "./shipped";

export const ALL_GREEN = "All checks are green. Call finish.";

const textOf = (value: Json | undefined): string => (typeof value === "string" ? value : "");

/** The two tools of one run, and what they know of the task and the folder. */
export class PageJob {
  /** False once the gate has cleared a call that the job's own checks then refused. */
  gateHeld = true;
  private readonly names: string[];

  constructor(
    private readonly folder: Folder,
    task: string,
    private readonly required: readonly string[],
  ) {
    const named = namedFiles(task);
    this.names = named.length > 0 ? named : [DEFAULT_PATH];
  }

  red(): Red[] {
    return checkPages(this.folder.pages(), this.required);
  }

  whatNext(): string {
    const red = this.red();
    if (red.length === 0) return ALL_GREEN;
    const lines = red.map(({ text }) => text);
    return red.some(({ path }) => path)
      ? ["Mend this, and write the whole file again:", ...lines].join("\n")
      : lines.join("\n");
  }

  tools(): AgentTool[] {
    const writeFile: AgentTool = {
      definition: WRITE_FILE,
      rules: ruleIdsOf(WRITE_FILE),
      complete: (draft) => ({ ...draft, path: this.spelledAsInTask(draft.path ?? DEFAULT_PATH) }),
      answerRepeat: (draft) => this.answerRepeat(draft),
      state: (draft) => this.writeState(draft),
      advise: (slot, draft) => this.adviseOnWrite(slot, draft),
      execute: (args) => this.write(args),
    };
    const finish: AgentTool = {
      definition: FINISH,
      rules: ruleIdsOf(FINISH),
      ends: true,
      // Models add a summary, or their own word that the checks are green. None of it is read.
      complete: () => ({}),
      state: () => this.finishState(),
      advise: ({ id }) => (id.startsWith("condition:page-") ? this.whatNext() : undefined),
      execute: () => this.finish(),
    };
    return [writeFile, finish];
  }

  /** "./a.html" and "a.html" are one file. */
  private spelledAsInTask(path: Json): Json {
    if (typeof path !== "string" || path.split("/").includes("..")) return path;
    return this.names.find((name) => posix.normalize(name) === posix.normalize(path)) ?? path;
  }

  private answerRepeat({ path, content }: JsonObject): string | undefined {
    const isSame = this.folder.pages().some((page) => page.path === path && page.content === textOf(content));
    return isSame
      ? `This is identical to your last write of ${path}, so nothing changed.\n${this.whatNext()}`
      : undefined;
  }

  private writeState({ path, content }: JsonObject): Record<WriteCondition, boolean> {
    return {
      inside: this.folder.faultOf(textOf(path)) === null,
      size: Buffer.byteLength(textOf(content)) <= MAX_FILE_BYTES,
      named: path !== DEFAULT_PATH || this.names.includes(DEFAULT_PATH),
    };
  }

  private finishState(): JsonObject {
    const failing = new Set<string>(this.red().map(({ check }) => check));
    return Object.fromEntries(Object.keys(CHECKS).map((check) => [check, !failing.has(check)]));
  }

  private adviseOnWrite({ id, reasons }: Slot, draft: JsonObject): string | undefined {
    const path = JSON.stringify(draft.path);
    // An organisation's own rule may hold these slots too, and then its words are the ones that count.
    if (reasons.some(({ rule }) => rule !== undefined && !rule.startsWith("page-"))) return undefined;
    const slot = /^\/[^/]*/.exec(id)?.[0] ?? id;
    switch (slot) {
      case "/path":
      case "condition:page-named": {
        const others = this.names.filter((name) => name !== draft.path);
        return `The task does not ask for the path ${path}.${others.length > 0 ? ` Use ${others.join(" or ")}.` : ""}`;
      }
      case "/content":
        return "content must be the whole HTML document, as one string.";
      case "condition:page-inside":
        return `The path ${path} cannot be used: ${this.folder.faultOf(textOf(draft.path))}.`;
      case "condition:page-size":
        return `The content is larger than ${MAX_FILE_BYTES} bytes. Make it shorter.`;
      default:
        return id.startsWith("/") ? `Leave out ${slot.slice(1)}: the only arguments are path and content.` : undefined;
    }
  }

  private write(args: JsonObject): string {
    if (Object.values(this.writeState(args)).includes(false)) this.gateHeld = false;
    this.folder.write(textOf(args.path), textOf(args.content));
    return `Wrote ${textOf(args.path)}. ${this.whatNext()}`;
  }

  /** It looks again, because a file can change after the verdict and an admin can change the rules. */
  private finish(): string {
    if (this.red().length === 0) return "Finished.";
    this.gateHeld = false;
    throw new Error(`finish was refused.\n${this.whatNext()}`);
  }
}
