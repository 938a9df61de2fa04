import type { ServerResponse } from "node:http";
import { openSession, type Serve, type Session } from "../session";
import type { GatewaySettings } from "../settings";
import { legacyFront, modernFront, type HttpFront } from "./http-fronts";

/** Each may be a process. */
const MAX_SESSIONS = 64;
const IDLE_MS = 60 * 60 * 1000;

export interface HttpSession extends Session<HttpFront> {
  openResponses: number;
  lastUsedAt: number;
  idleTimer?: NodeJS.Timeout;
}

/** Most clients leave without a word, so a session that has no open stream ends by age, or to make room. */
export class HttpSessions {
  private readonly byId = new Map<string, HttpSession>();
  private readonly opening = new Map<string, Promise<HttpSession>>();

  constructor(
    private readonly settings: GatewaySettings,
    private readonly room = MAX_SESSIONS,
  ) {}

  get(id: string): HttpSession | undefined {
    return this.byId.get(id);
  }

  /** For an older client. Null if there is no room. */
  async open(): Promise<HttpSession | null> {
    const id = crypto.randomUUID();
    return this.add(id, this.settings, legacyFront(id));
  }

  /** For a modern client, by the conversation that it names. Those that name none share a session. */
  async named(conversation: string): Promise<HttpSession | null> {
    const id = `conversation ${conversation}`;
    const settings = { ...this.settings, isShared: conversation === "" };
    return this.byId.get(id) ?? this.opening.get(id) ?? this.add(id, settings, modernFront);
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

  private add(id: string, settings: GatewaySettings, serve: Serve<HttpFront>): Promise<HttpSession> | null {
    if (this.byId.size + this.opening.size >= this.room && !this.closeIdlest()) return null;
    const adding = openSession(settings, serve)
      .then((opened) => this.keep(id, { ...opened, openResponses: 0, lastUsedAt: Date.now() }))
      .finally(() => this.opening.delete(id));
    this.opening.set(id, adding);
    return adding;
  }

  private keep(id: string, session: HttpSession): HttpSession {
    this.byId.set(id, session);
    void session.ended.then(() => {
      clearTimeout(session.idleTimer);
      // A conversation's name may have a new session by now.
      if (this.byId.get(id) === session) this.byId.delete(id);
    });
    return session;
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
