import type { Caller, LinkHolder, PersonCaller } from "@/lib/contract/access";

export interface Permission<Admitted extends Caller | LinkHolder | null> {
  /** Who may, in words: for the refusal and for the API's description. */
  who: string;
  /** Null where no key or session is asked for. */
  admits: ((caller: Caller) => caller is Admitted & Caller) | null;
  /** It takes a user link's token, which is good for no other route, and nothing else. */
  byLink?: true;
}

function people(who: string, ...roles: Caller["role"][]): Permission<PersonCaller> {
  return { who, admits: (caller): caller is PersonCaller => caller.type === "person" && roles.includes(caller.role) };
}

function callers(who: string, test: (caller: Caller) => boolean): Permission<Caller> {
  return { who, admits: (caller): caller is Caller => test(caller) };
}

const anyone: Permission<null> = { who: "anyone", admits: null };
const linkHolders: Permission<LinkHolder> = { who: "the holder of a user link", admits: null, byLink: true };

export const allow = {
  anyone,
  linkHolders,
  everyCaller: callers("any key or signed-in person", () => true),
  agents: callers("an agent key", ({ role }) => role === "agent"),
  allButAgents: callers("a signed-in person, or an auditor or admin key", ({ role }) => role !== "agent"),
  auditors: callers("an auditor or admin", ({ role }) => role === "auditor" || role === "admin"),
  admins: callers("an admin", ({ role }) => role === "admin"),
  adminsAndAgents: callers("an admin, or an agent key", ({ role }) => role === "admin" || role === "agent"),
  operators: callers("an operator or admin", ({ role }) => role === "operator" || role === "admin"),
  allButAuditors: callers("an operator, an admin or an agent key", ({ role }) => role !== "auditor"),
  agentsAndReviewers: callers(
    "an agent key, or a signed-in operator or admin",
    ({ type, role }) => role === "agent" || (type === "person" && role !== "auditor"),
  ),
  // No key stands in for a person: not by reviewing, and not by making a person who can.
  reviewers: people("a signed-in operator or admin", "operator", "admin"),
  people: people("a signed-in person", "operator", "auditor", "admin"),
  signedInAdmins: people("a signed-in admin", "admin"),
};
