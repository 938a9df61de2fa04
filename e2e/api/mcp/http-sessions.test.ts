import { EventEmitter } from "node:events";
import type { ServerResponse } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { HttpSessions, type HttpSession } from "@/lib/mcp/serve/http-sessions";
import { ParaafClient } from "@/lib/sdk/index";
import { POST_OFFICE } from "../../support/gateway";

/** Real upstream processes, and a Paraaf that is away. */
function sessionsWithRoomFor(room: number) {
  const [command, ...args] = POST_OFFICE;
  const away = () => Promise.reject(new Error("away"));
  const client = new ParaafClient({ url: "http://127.0.0.1", apiKey: "key", retries: 0, fetch: away });
  const upstream = { command: command!, args };
  const settings = { client, upstream, provider: "post", waitSeconds: 0, requester: {}, log() {} };
  const sessions = new HttpSessions(settings, room);
  onTestFinished(async () => {
    vi.useRealTimers();
    await sessions.closeAll();
  });
  /** Gives the function that ends the stream. */
  const stream = (session: HttpSession) => {
    const response = new EventEmitter();
    sessions.keepFor(session, response as ServerResponse);
    return () => response.emit("close");
  };
  return { sessions, stream };
}

test("the session that has been idle longest makes room, and one with an open stream never does", async () => {
  const { sessions, stream } = sessionsWithRoomFor(2);
  const [first, second] = (await Promise.all([sessions.open(), sessions.open()])) as [HttpSession, HttpSession];
  const [endFirst, endSecond] = [stream(first), stream(second)];
  expect(await sessions.open()).toBeNull();

  endSecond();
  vi.setSystemTime(Date.now() + 1000);
  endFirst();
  expect(await sessions.open()).not.toBeNull();
  expect(await Promise.race([first.ended.then(() => "first"), second.ended.then(() => "second")])).toBe("second");
});

test("a session ends an hour after its last stream, and no sooner", async () => {
  const { sessions, stream } = sessionsWithRoomFor(1);
  const session = (await sessions.open())!;
  const close = vi.spyOn(session, "close");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  for (let use = 0; use < 2; use++) {
    stream(session)();
    vi.advanceTimersByTime(59 * 60_000);
  }
  expect(close).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(await session.ended).toBe("client");
});
