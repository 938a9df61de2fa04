import type { Language } from "../language";
import { signs } from "./signs";

export const nl: Language = {
  code: "nl",
  signs,
};
