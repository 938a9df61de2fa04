import { SOURCES, type Source } from "@/lib/contract/slot";
import type { Whitelist } from "../types";
import { observed } from "./observed";
import { preset } from "./preset";
import { previousState } from "./previous-state";
import type { SearchSource } from "./source";
import { instruction, userAnswer } from "./user-words";
import { usersZone } from "./users-zone";

export const SEARCHES: Record<Source, SearchSource> = {
  user_answer: userAnswer,
  instruction,
  preset,
  observed,
  previous_state: (search) => usersZone(search) ?? previousState(search),
};

export const EVERY_SOURCE: Whitelist = { sources: SOURCES, admits: () => true, trusts: () => false };
