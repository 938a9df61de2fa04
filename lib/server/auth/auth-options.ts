import type { BetterAuthOptions } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import type { App } from "../app";

const READS = /^(find|count|aggregate|groupBy)/;

type Models = Record<string, Record<string, (args: unknown) => Promise<unknown>>>;

/** A client whose writes go through the write queue, like all others. */
function queuedClient(app: App): object {
  return app.db.prisma.$extends({
    query: {
      $allModels: {
        $allOperations: ({ model, operation, args, query }) =>
          READS.test(operation)
            ? query(args)
            : app.transaction(async (tx) => (tx.prisma as unknown as Models)[model.toLowerCase()]?.[operation]?.(args)),
      },
    },
  });
}

/** What every way of signing in shares, so that each reads the others' sessions. */
export function authOptions(app: App, sessionSeconds: number): BetterAuthOptions {
  return {
    baseURL: app.config.url,
    secret: app.signer.mac("sessions"),
    database: prismaAdapter(queuedClient(app), { provider: app.dialect }),
    // Refreshing a session would make a GET write.
    session: { expiresIn: sessionSeconds, disableSessionRefresh: true },
    advanced: { cookiePrefix: "paraaf" },
    // Paraaf limits attempts itself, across instances, and by no header that a client can set.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { disabled: true },
    databaseHooks: {
      session: {
        create: {
          async before({ userId }) {
            const person = await app.db.prisma.user.findUnique({ where: { id: userId } });
            if (person?.disabled)
              throw new APIError("FORBIDDEN", { code: "ACCOUNT_DISABLED", message: "This account is disabled." });
          },
        },
      },
    },
  };
}
