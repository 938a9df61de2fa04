import type { Source } from "@/lib/contract/slot";
import { observed } from "./observed";
import { preset } from "./preset";
import { previousState } from "./previous-state";
import type { SearchSource } from "./source";
import { instruction, userAnswer } from "./user-words";

export const SEARCHES: Record<Source, SearchSource> = {
  user_answer: userAnswer,
  instruction,
  preset,
  observed,
  previous_state: previousState,
};
