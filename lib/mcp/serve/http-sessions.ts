import type { ServerResponse } from "node:http";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { openSession, type Session } from "../session";
import type { GatewaySettings } from "../settings";

/** Each may be a process. */
const MAX_SESSIONS = 64;
const IDLE_MS = 60 * 60 * 1000;

export interface HttpSession extends Session {
  transport: StreamableHTTPServerTransport;
  openResponses: number;
  lastUsedAt: number;
  idleTimer?: NodeJS.Timeout;
}

/** Most clients leave without a word, so a session that has no open stream ends by age, or to make room. */
export class HttpSessions {
  private readonly byId = new Map<string, HttpSession>();
  private opening = 0;

  constructor(
    private readonly settings: GatewaySettings,
    private readonly room = MAX_SESSIONS,
  ) {}

  get(id: string): HttpSession | undefined {
    return this.byId.get(id);
  }

  /** Null if there is no room. */
  async open(): Promise<HttpSession | null> {
    if (this.byId.size + this.opening >= this.room && !this.closeIdlest()) return null;
    const id = crypto.randomUUID();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    this.opening++;
    const opened = await openSession(this.settings, transport).finally(() => this.opening--);
    const session: HttpSession = { ...opened, transport, openResponses: 0, lastUsedAt: Date.now() };
    this.byId.set(id, session);
    void session.ended.then(() => {
      clearTimeout(session.idleTimer);
      this.byId.delete(id);
    });
    return session;
  }

  keepFor(session: HttpSession, response: ServerResponse): void {
    clearTimeout(session.idleTimer);
    session.openResponses++;
    response.once("close", () => {
      session.lastUsedAt = Date.now();
      if (--session.openResponses === 0) session.idleTimer = setTimeout(session.close, IDLE_MS).unref();
    });
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.byId.values()].map((session) => session.close()));
  }

  private closeIdlest(): boolean {
    const [idlest] = [...this.byId]
      .filter(([, session]) => session.openResponses === 0)
      .sort(([, a], [, b]) => a.lastUsedAt - b.lastUsedAt);
    if (!idlest) return false;
    this.byId.delete(idlest[0]);
    void idlest[1].close();
    return true;
  }
}
