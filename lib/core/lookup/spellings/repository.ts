import { textAfter, textBefore } from "../text/passage";
import { phrase } from "./phrase";
import type { Spelling } from "./spelling";

/** "owner/name" is how a repository is written, and tools take its two halves apart. */
export const repository: Spelling = (sought, texts) => {
  const isOwner = /^(?:repo |repository )?(?:owner|org|organi[sz]ation)$/.test(sought.name);
  if (!/^[\w.-]+$/.test(sought.text) || (!isOwner && !/^repo(?:sitory)?(?: name)?$/.test(sought.name))) return null;
  const halves = texts.places(sought.text.toLowerCase()).filter((place) => {
    const [before, after] = [textBefore(place, 60), textAfter(place, 110)];
    if (isOwner) return /(?:^|[\s"'`(]|\.com[/:])$/.test(before) && /^\/[\w.-]+/.test(after);
    return /(?:^|[\s"'`(]|\.com[/:])[\w-]+\/$/.test(before) && /^(?:\.git)?(?![\w-]|\.\w)/.test(after);
  });
  return [...phrase(sought, texts), ...halves];
};
