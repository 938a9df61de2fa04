import type { App } from "../app";
import type { Auth } from "../auth/create-auth";
import type { RateLimits } from "./rate-limits";

/** What a request passes on its way in. */
export interface Gate {
  app: App;
  auth: Auth;
  limits: RateLimits;
}
