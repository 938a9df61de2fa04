import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { ParaafError } from "@/lib/contract/errors";
import type { App } from "../app";

const PATIENCE_MILLISECONDS = 5000;

/** A disk that refused a change may still have room for a few bytes, so after a failure the probe asks for more. */
const PROBE_BYTES = { usual: 8, afterFailure: 2 ** 19 };

/** Anyone may ask, so those who ask at the same time share one write. */
const probes = new WeakMap<App, Promise<void>>();

function probe(app: App): Promise<void> {
  const filler = randomBytes(PROBE_BYTES[app.failedLately() ? "afterFailure" : "usual"]).toString("hex");
  const written = app
    .transaction(({ prisma }) =>
      prisma.writeProbe.upsert({
        where: { id: 1 },
        create: { id: 1, filler },
        update: { filler },
        select: { id: true },
      }),
    )
    .then(() => undefined)
    .finally(() => probes.delete(app));
  probes.set(app, written);
  return written;
}

function notReady(detail: string): ParaafError {
  return new ParaafError("unavailable", detail, { retryAfterSeconds: 1 });
}

/** Ready means that this instance is not stopping, and has just committed a write under the ledger's lock. */
export async function checkReadiness(app: App): Promise<{ status: "ready" }> {
  if (app.changes.isClosed()) throw notReady("This instance is stopping.");
  const late = await Promise.race([probes.get(app) ?? probe(app), sleep(PATIENCE_MILLISECONDS, true, { ref: false })]);
  if (late) throw notReady(`A write has taken more than ${PATIENCE_MILLISECONDS / 1000} s.`);
  return { status: "ready" };
}
