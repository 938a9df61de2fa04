function headerOf(line: string): [string, string] {
  const [, name, value] = /^([\w-]+):(.*)$/.exec(line) ?? [];
  if (name === undefined || value === undefined) throw new Error('Write --header as "Name: value".');
  return [name.toLowerCase(), value.trim()];
}

/** Reads `--url` and `--header`. */
export function httpUpstream(url: string, lines: string[] = []): { url: URL; headers: Record<string, string> } {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new Error("--url must start with http:// or https://.");
  return { url: new URL(url), headers: Object.fromEntries(lines.map(headerOf)) };
}
