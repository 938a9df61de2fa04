import { phrase } from "./phrase";
import type { Spelling } from "./spelling";

/** People name a file from the folder that they work in, and tools want its whole path. */
export const relativePath: Spelling = (sought, texts) => {
  const folder = texts.workingFolder?.replace(/[/\\]$/, "");
  if (!folder || !sought.text.startsWith(folder) || !/^[/\\][^/\\]/.test(sought.text.slice(folder.length))) return null;
  const path = sought.text.slice(folder.length + 1);
  const typed = new Set([path, path.replaceAll("\\", "/")].flatMap((text) => [text, `./${text}`, `@${text}`]));
  const mentions = [...typed].flatMap((text) => phrase({ ...sought, text, caseMatters: true }, texts));
  return [...phrase(sought, texts), ...mentions.map((mention) => ({ ...mention, readAs: sought.text }))];
};
