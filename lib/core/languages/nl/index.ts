import type { Language } from "../language";
import { page } from "./page";
import { questions } from "./questions";
import { roles } from "./roles";
import { signs } from "./signs";
import { summary } from "./summary";

export const nl: Language = {
  code: "nl",
  signs,
  roles,
  questions,
  summary,
  page,
};
