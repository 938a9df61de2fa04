import { printable } from "../check/printable";

/** The only exit code that stops a tool. After any other failure, Claude Code runs it. */
export const BLOCK = 2;

export interface Answer {
  exitCode: number;
  stdout?: string;
  stderr?: string;
}

export interface Deadline {
  /** When to stop waiting for a person, in milliseconds since 1970. */
  waitUntil: number;
  /** Fires a little before the end, so that no claim is made that cannot be answered. */
  signal: AbortSignal;
}

const ABORT_AFTER_WAIT_MS = 4_000;
const END_AFTER_WAIT_MS = 5_000;

function refusal(error: unknown): Answer {
  const reason = printable(error instanceof Error ? error.message : String(error));
  return { exitCode: BLOCK, stderr: `The call did not run, because Paraaf could not check it. ${reason}\n` };
}

/** Ends the process with one answer: the work's, or a block if anything else happens first. */
export async function failClosed(waitSeconds: number, work: (deadline: Deadline) => Promise<Answer>): Promise<never> {
  process.exitCode = BLOCK;
  const waitMs = waitSeconds * 1000;
  const late = new Error(`There was no answer within ${waitSeconds + ABORT_AFTER_WAIT_MS / 1000} s.`);
  const controller = new AbortController();
  setTimeout(() => controller.abort(late), waitMs + ABORT_AFTER_WAIT_MS);

  const answer = await new Promise<Answer>((resolve, reject) => {
    setTimeout(reject, waitMs + END_AFTER_WAIT_MS, late);
    process.on("uncaughtException", reject);
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) {
      process.on(signal, () => reject(new Error(`The hook was stopped by ${signal}.`)));
    }
    work({ waitUntil: performance.now() + waitMs, signal: controller.signal }).then(resolve, reject);
  }).catch(refusal);
  controller.abort();

  // Exiting sooner would cut a long answer off in a pipe.
  const write = (stream: NodeJS.WriteStream, text?: string): Promise<unknown> =>
    new Promise((resolve) => (text ? stream.write(text, resolve) : resolve(null)));
  const [fault] = await Promise.all([write(process.stdout, answer.stdout), write(process.stderr, answer.stderr)]);
  process.exit(fault ? BLOCK : answer.exitCode);
}
