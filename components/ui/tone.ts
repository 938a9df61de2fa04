export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export const TONE_TEXT: Record<Tone, string> = {
  neutral: "text-soft",
  accent: "text-accent",
  good: "text-good",
  warn: "text-warn",
  bad: "text-bad",
};

export const TONE_WASH: Record<Tone, string> = {
  neutral: "bg-sunken",
  accent: "bg-accent-wash",
  good: "bg-good-wash",
  warn: "bg-warn-wash",
  bad: "bg-bad-wash",
};
