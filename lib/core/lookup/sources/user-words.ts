import { locationOf } from "../text/passage";
import type { SearchSource } from "./source";

export const instruction: SearchSource = ({ sought, said }) => {
  if (!sought || !said) return null;
  const location = locationOf(said.mention);
  const { readAs } = said.mention;
  const doubt = said.doubts.length > 0;
  return { value: sought.value, location, ...(readAs === undefined ? {} : { readAs }), doubt, warnings: said.doubts };
};

/** A person's answer never comes here: this is what the user said in the messages that a revision added. */
export const userAnswer: SearchSource = (search) => {
  const message = search.said?.mention.passage.origin.message;
  return message !== undefined && search.index.sourceOf(message) === "user_answer" ? instruction(search) : null;
};
