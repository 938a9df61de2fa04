import { betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import { PASSWORD_LENGTH } from "@/lib/contract/access";
import type { App } from "../app";

const SESSION_SECONDS = 7 * 24 * 3600;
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

export interface Auth {
  handle: (request: Request) => Promise<Response>;
  /** The id of the person whose session the cookie names. */
  personIdOf: (cookie: string) => Promise<string | null>;
}

export function createAuth(app: App): Auth {
  const auth = betterAuth({
    baseURL: app.config.url,
    secret: app.signer.mac("sessions"),
    database: prismaAdapter(queuedClient(app), { provider: app.dialect }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    // Refreshing a session would make a GET write.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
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
  });
  return {
    handle: auth.handler,
    personIdOf: async (cookie) => (await auth.api.getSession({ headers: new Headers({ cookie }) }))?.user.id ?? null,
  };
}
