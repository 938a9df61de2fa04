import type { App } from "../app";
import type { Auth } from "../auth/create-auth";
import type { BytesInFlight } from "./bytes-in-flight";
import type { RateLimits } from "./rate-limits";

/** What a request passes on its way in. */
export interface HttpServices {
  app: App;
  auth: Auth;
  limits: RateLimits;
  bytes: BytesInFlight;
}
