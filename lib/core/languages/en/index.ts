import type { Language } from "../language";
import { signs } from "./signs";

export const en: Language = {
  code: "en",
  signs,
};
