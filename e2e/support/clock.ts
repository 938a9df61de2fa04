import type { Paraaf } from "./paraaf";

/** Starts the server again, with a clock that runs on from `at`. */
export async function restartAt(paraaf: Pick<Paraaf, "env" | "kill" | "start">, at: string) {
  const shifted = `
    const Real = Date, shift = ${Date.parse(at) - Date.now()};
    globalThis.Date = class extends Real {
      constructor(...given) { super(...(given.length > 0 ? given : [Real.now() + shift])); }
      static now() { return Real.now() + shift; }
    };`;
  await paraaf.kill();
  paraaf.env.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(shifted)}`;
  await paraaf.start();
}
