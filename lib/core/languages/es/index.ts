import type { Language } from "../language";
import { signs } from "./signs";

export const es: Language = {
  code: "es",
  signs,
};
