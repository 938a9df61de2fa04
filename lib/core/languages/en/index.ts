import type { Language } from "../language";
import { actions } from "./actions";
import { common } from "./common";
import { consent } from "./consent";
import { corrections } from "./corrections";
import { dates } from "./dates";
import { fields } from "./fields";
import { grammar } from "./grammar";
import { kinds } from "./kinds";
import { limits } from "./limits";
import { negation } from "./negation";
import { numbers } from "./numbers";
import { page } from "./page";
import { phrasing } from "./phrasing";
import { questions } from "./questions";
import { request } from "./request";
import { roles } from "./roles";
import { senses } from "./senses";
import { series, seriesNames } from "./series";
import { summary } from "./summary";
import { times } from "./times";
import { timing } from "./timing";
import { units } from "./units";

export const en: Language = {
  code: "en",
  common,
  grammar,
  numbers,
  units,
  dates,
  times,
  negation,
  corrections,
  limits,
  phrasing,
  fields,
  consent,
  roles,
  kinds,
  senses,
  series,
  seriesNames,
  request,
  actions,
  timing,
  questions,
  summary,
  page,
};
