const QUOTED = /(?<![\p{L}\p{N}])(["'`])([^"'`\n]{1,200}\.html?)\1/giu;
const BETWEEN_WORDS = /[\s"'`‘’“”()<>[\]{},;=*]+/u;
const FILE_NAME = /^(.*[^/]\.html?)[.:!?]{0,3}$/i;
const WEB_ADDRESS = /^(?:[a-z]+:\/\/|www\.)/i;

/** The HTML files that a task names, as it spells them. A name with a space must be in quotes. */
export function namedFiles(task: string): string[] {
  const quoted = [...task.matchAll(QUOTED)].map((match) => match[2] ?? "");
  const words = task.replace(QUOTED, " ").split(BETWEEN_WORDS);
  const bare = words.flatMap((word) => FILE_NAME.exec(word)?.[1] ?? []);
  return [...new Set([...quoted, ...bare])].filter((name) => !WEB_ADDRESS.test(name));
}
