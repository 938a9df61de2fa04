import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Of the paths that a call names, those that need a person. Rules read these from the call's `state`. */
export type PathFacts = {
  outside: string[];
  /** In the project, but at or under a name with a leading dot. That is where settings and git's hooks are. */
  hidden: string[];
};

const SETTINGS = [".claude", ".git"];

/** Where a write to the path would land. Null where that cannot be told, as for a link that leads nowhere. */
function landing(path: string): string | null {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
    const parent = dirname(path) === path ? null : landing(dirname(path));
    return parent && join(parent, basename(path));
  } catch {
    return null;
  }
}

function under(folder: string | null, path: string | null): string[] | null {
  if (folder === null || path === null) return null;
  const way = relative(folder, path);
  return isAbsolute(way) || way.split(sep)[0] === ".." ? null : way.split(sep);
}

/** A relative path is taken from each of `bases`, and with none it cannot be placed. */
export function placePaths(project: string, paths: readonly string[], bases: readonly string[]): PathFacts {
  const root = landing(resolve(project));
  const settings = SETTINGS.map((name) => landing(resolve(project, name)));
  const facts: PathFacts = { outside: [], hidden: [] };
  for (const path of new Set(paths)) {
    const whole = isAbsolute(path) ? [path] : bases.map((base) => `${base}${sep}${path}`);
    // A shell follows a link before the ".." after it, and most tools drop the two first.
    const landings = whole.flatMap((each) => [landing(each), landing(resolve(each))]);
    const ways = landings.map((each) => under(root, each));
    const isHidden =
      ways.some((way) => way?.some((name) => /^\.+[^.]/.test(name))) ||
      landings.some((each) => settings.some((folder) => under(folder, each) !== null));
    if (ways.length === 0 || ways.includes(null)) facts.outside.push(path);
    else if (isHidden) facts.hidden.push(path);
  }
  return facts;
}
