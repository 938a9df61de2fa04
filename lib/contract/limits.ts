export const LIMITS = {
  bodyBytes: 8 * 2 ** 20,
  messages: 10_000,
  depth: 64,
  slots: 2_000,
  waitSeconds: 55,
} as const;
