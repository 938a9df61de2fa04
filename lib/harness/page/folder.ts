import { lstatSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, win32 } from "node:path";
import { messageOf } from "@/lib/sdk/client/request-error";
import { SetupError } from "../setup-error";
import type { Page } from "./check-pages";
import { MAX_FILE_BYTES } from "./shipped";

const MAX_PATH_BYTES = 240;

function spellingFault(path: string): string | null {
  if (win32.isAbsolute(path) || path.startsWith("~") || path.split("/").includes("..")) return "it leaves the folder";
  if (/[\\:\p{Cc}\p{Cf}]/u.test(path)) return "it holds a backslash, a colon or an invisible character";
  if (Buffer.byteLength(path) > MAX_PATH_BYTES) return "it is too long";
  return /\.html?$/i.test(path) ? null : "it does not end in .html";
}

/** Makes the folder if need be, and gives its real path. */
export function openFolder(dir: string): string {
  try {
    mkdirSync(dir, { recursive: true });
    return realpathSync(dir);
  } catch (error) {
    throw new SetupError(`The folder ${dir} cannot be used: ${messageOf(error)}`);
  }
}

/** The one folder that a run writes in. It knows only the files of this run, whatever else is there. */
export class Folder {
  private readonly root: string;
  private readonly written = new Map<string, Buffer>();

  constructor(dir: string) {
    this.root = openFolder(dir);
  }

  /** Why nothing may be written there. No symlink is followed, wherever it points. */
  faultOf(path: string): string | null {
    const fault = spellingFault(path);
    if (fault) return fault;
    const segments = posix.normalize(path).split("/");
    for (let depth = 1; depth <= segments.length; depth++) {
      const found = lstatSync(join(this.root, ...segments.slice(0, depth)), { throwIfNoEntry: false });
      if (!found) return null;
      if (found.isSymbolicLink()) return "it goes through a symlink";
      if (depth < segments.length ? !found.isDirectory() : !found.isFile()) return "something else has that name";
    }
    return null;
  }

  write(path: string, content: string): void {
    const bytes = Buffer.from(content);
    const fault = this.faultOf(path) ?? (bytes.length > MAX_FILE_BYTES ? "it is too large" : null);
    if (fault) throw new Error(`${path} cannot be written: ${fault}.`);
    const target = join(this.root, path);
    mkdirSync(dirname(target), { recursive: true });
    // A new file takes the name, so a hard link's other names keep their content.
    const fresh = join(dirname(target), `.paraaf-${crypto.randomUUID()}`);
    try {
      writeFileSync(fresh, bytes, { flag: "wx" });
      renameSync(fresh, target);
    } finally {
      rmSync(fresh, { force: true });
    }
    this.written.delete(path);
    this.written.set(path, bytes);
  }

  /** As they are on disk now, the newest last. */
  pages(): Page[] {
    return [...this.written].map(([path, bytes]) => ({
      path,
      content: this.stillHolds(path, bytes) ? bytes.toString() : null,
    }));
  }

  private stillHolds(path: string, bytes: Buffer): boolean {
    try {
      return this.faultOf(path) === null && readFileSync(join(this.root, path)).equals(bytes);
    } catch {
      return false;
    }
  }
}
