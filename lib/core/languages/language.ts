import type { PageWords } from "@/lib/contract/user-form";
import type { ActionWords } from "./topics/actions";
import type { QuestionWords } from "./topics/questions";
import type { RequestWords } from "./topics/request";
import type { Roles } from "./topics/roles";
import type { Signs } from "./topics/signs";
import type { SummaryWords } from "./topics/summary";
import type { TimingWords } from "./topics/timing";

/** All the words of one language, by topic. The readers hold none of their own. */
export interface Language {
  /** The ISO 639-1 code. */
  code: string;
  signs: Signs;
  roles: Roles;
  request: RequestWords;
  actions: ActionWords;
  timing: TimingWords;
  questions: QuestionWords;
  summary: SummaryWords;
  page: PageWords;
}
