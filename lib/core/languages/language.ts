import type { PageWords } from "@/lib/contract/user-form";
import type { QuestionWords } from "./topics/questions";
import type { Roles } from "./topics/roles";
import type { Signs } from "./topics/signs";
import type { SummaryWords } from "./topics/summary";

/** All the words of one language, by topic. The readers hold none of their own. */
export interface Language {
  /** The ISO 639-1 code. */
  code: string;
  signs: Signs;
  roles: Roles;
  questions: QuestionWords;
  summary: SummaryWords;
  page: PageWords;
}
