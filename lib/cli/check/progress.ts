import type { Writable } from "node:stream";

const WIDTH = 30;
const QUIET_MS = 500;
const ERASE_LINE = "\r\x1b[K";

/** A bar on a terminal, once a file has taken long enough to want one. A pipe has no size, so it gets a count. */
export class Progress {
  private readonly startedAt: number;
  private shown = false;

  constructor(
    private readonly terminal: Writable & { isTTY?: boolean },
    private readonly totalBytes: number | null,
    private readonly clock: () => number = Date.now,
  ) {
    this.startedAt = clock();
  }

  show(bytes: number, calls: number): void {
    if (!this.terminal.isTTY || this.clock() - this.startedAt < QUIET_MS) return;
    const part = this.totalBytes ? Math.min(bytes / this.totalBytes, 1) : null;
    const bar = part === null ? "" : `[${"#".repeat(part * WIDTH).padEnd(WIDTH, "-")}] ${Math.floor(part * 100)}%  `;
    this.terminal.write(`${ERASE_LINE}${bar}${calls} calls`);
    this.shown = true;
  }

  hide(): void {
    if (this.shown) this.terminal.write(ERASE_LINE);
    this.shown = false;
  }
}
