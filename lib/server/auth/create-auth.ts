import { betterAuth } from "better-auth/minimal";
import { PASSWORD_LENGTH } from "@/lib/contract/access";
import type { App } from "../app";
import { authOptions } from "./auth-options";
import { createOidc, type AuthHandler } from "./create-oidc";

const SESSION_SECONDS = 7 * 24 * 3600;

export interface Session {
  id: string;
  userId: string;
}

export interface Auth {
  handle: AuthHandler;
  /** Null where no provider is set up. */
  handleOidc: AuthHandler | null;
  /** The live session that the cookie names. */
  sessionOf: (cookie: string) => Promise<Session | null>;
}

export function createAuth(app: App): Auth {
  const auth = betterAuth({
    ...authOptions(app, SESSION_SECONDS),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
  });
  return {
    handle: auth.handler,
    handleOidc: app.config.oidc && createOidc(app, app.config.oidc),
    sessionOf: async (cookie) => (await auth.api.getSession({ headers: new Headers({ cookie }) }))?.session ?? null,
  };
}
