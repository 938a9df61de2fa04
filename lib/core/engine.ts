/** Stored with each judgement. Raise it whenever the same case could be judged differently, so that replay can say so. */
export const ENGINE_VERSION = "2";
