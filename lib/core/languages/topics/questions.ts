/** The questions that a host relays to the user. A field's name comes from its tool, in whichever language that is. */
export interface QuestionWords {
  intent: Record<"intent:tool" | "intent:action" | "intent:timing" | "intent:stop", string>;
  /** `row` is empty, or what `row` made. */
  value: (field: string, row: string) => string;
  yesOrNo: (field: string, row: string) => string;
  which: (field: string, row: string) => string;
  row: (name: string) => string;
  /** Names a row that has no name of its own. The first is 1. */
  position: (position: number) => string;
  unnamed: string;
  condition: (text: string) => string;
  anyCondition: string;
  thisAction: string;
}
