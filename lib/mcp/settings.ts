import type { Submission } from "@/lib/contract/submission";
import type { ParaafClient } from "@/lib/sdk/index";
import type { UpstreamAddress } from "./upstream/connect-upstream";

/** What the gateway or the hook can truthfully say of the person behind a call. */
export type Requester = Pick<Submission, "user" | "locale" | "timeZone">;

export interface GatewaySettings {
  client: ParaafClient;
  provider: string;
  upstream: UpstreamAddress;
  waitSeconds: number;
  requester: Requester;
  /** The folder in which the starter rules let files be written unasked. */
  project?: string;
  /** Outlives the session. Left out, each session has a conversation of its own. */
  conversation?: string;
  /** Its clients cannot be told apart, so a result must be no source for a later call. */
  isShared?: boolean;
  /** Never standard output, which may carry the protocol. */
  log: (line: string) => void;
}
