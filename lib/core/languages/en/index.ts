import type { Language } from "../language";
import { actions } from "./actions";
import { page } from "./page";
import { questions } from "./questions";
import { request } from "./request";
import { roles } from "./roles";
import { signs } from "./signs";
import { summary } from "./summary";
import { timing } from "./timing";

export const en: Language = {
  code: "en",
  signs,
  roles,
  request,
  actions,
  timing,
  questions,
  summary,
  page,
};
