import type { Language } from "../language";
import { signs } from "./signs";

export const de: Language = {
  code: "de",
  signs,
};
