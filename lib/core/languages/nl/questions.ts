import type { QuestionWords } from "../topics/questions";

export const questions: QuestionWords = {
  intent: {
    "intent:tool": "Wat moet er precies gebeuren?",
    "intent:action": "Wat wilt u laten doen?",
    "intent:timing": "Moet dit nu gebeuren, of later? Als het later moet: wanneer?",
    "intent:stop": "Wilt u nog dat dit doorgaat?",
  },
  value: (field, row) => `${field}${row}: wat wilt u opgeven?`,
  yesOrNo: (field, row) => `${field}${row}: ja of nee?`,
  which: (field, row) => `${field}${row}: welke bedoelt u?`,
  row: (name) => ` voor ${name}`,
  position: (position) => `nummer ${position}`,
  unnamed: "Welke andere gegevens horen hierbij?",
  condition: (text) => `Klopt dit: “${text}”?`,
  anyCondition: "Moet er eerst aan een voorwaarde zijn voldaan, en is dat zo?",
  thisAction: "deze handeling",
};
