import type { Language } from "../language";
import { page } from "./page";
import { questions } from "./questions";
import { signs } from "./signs";
import { summary } from "./summary";

export const nl: Language = {
  code: "nl",
  signs,
  questions,
  summary,
  page,
};
