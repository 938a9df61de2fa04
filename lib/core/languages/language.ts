import type { PageWords } from "@/lib/contract/user-form";
import type { ActionWords } from "./topics/actions";
import type { Common } from "./topics/common";
import type { Consent } from "./topics/consent";
import type { Corrections } from "./topics/corrections";
import type { Dates } from "./topics/dates";
import type { Fields } from "./topics/fields";
import type { Grammar } from "./topics/grammar";
import type { Kinds } from "./topics/kinds";
import type { Limits } from "./topics/limits";
import type { Negation } from "./topics/negation";
import type { Numbers } from "./topics/numbers";
import type { Phrasing } from "./topics/phrasing";
import type { QuestionWords } from "./topics/questions";
import type { RequestWords } from "./topics/request";
import type { Roles } from "./topics/roles";
import type { Senses } from "./topics/senses";
import type { Series, SeriesNames } from "./topics/series";
import type { SummaryWords } from "./topics/summary";
import type { Times } from "./topics/times";
import type { TimingWords } from "./topics/timing";
import type { Units } from "./topics/units";

/** All the words of one language, by topic. The readers hold none of their own. */
export interface Language {
  /** The ISO 639-1 code. */
  code: string;
  common: Common;
  grammar: Grammar;
  numbers: Numbers;
  units: Units;
  dates: Dates;
  times: Times;
  negation: Negation;
  corrections: Corrections;
  limits: Limits;
  phrasing: Phrasing;
  fields: Fields;
  consent: Consent;
  roles: Roles;
  kinds: Kinds;
  senses: Senses;
  series: Series;
  seriesNames: SeriesNames;
  request: RequestWords;
  actions: ActionWords;
  timing: TimingWords;
  questions: QuestionWords;
  summary: SummaryWords;
  page: PageWords;
}
