import type { Language } from "../language";
import { page } from "./page";
import { questions } from "./questions";
import { signs } from "./signs";
import { summary } from "./summary";

export const es: Language = {
  code: "es",
  signs,
  questions,
  summary,
  page,
};
