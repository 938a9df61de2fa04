import { zonesNamed } from "../calendar/zones-named";
import { fieldWords } from "../text/field-words";
import type { SearchSource } from "./source";

/** The submission's own time zone vouches for a zone field, unless the user spoke of another zone. */
export const usersZone: SearchSource = ({ facts: { timeZone }, sought, index }) => {
  if (!sought || timeZone === null || sought.value !== timeZone || !fieldWords.end("timeZone", sought.name))
    return null;
  if (zonesNamed(index.user()).some((zone) => zone !== timeZone.toLowerCase())) return null;
  return { value: sought.value, location: { submission: "timeZone" }, doubt: false, warnings: [] };
};
