import type { Language } from "../language";
import { signs } from "./signs";

export const fr: Language = {
  code: "fr",
  signs,
};
