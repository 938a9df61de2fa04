import type { QuestionWords } from "../topics/questions";

export const questions: QuestionWords = {
  intent: {
    "intent:tool": "Was genau soll geschehen?",
    "intent:action": "Was möchten Sie erledigen lassen?",
    "intent:timing": "Soll das jetzt geschehen oder später? Falls später: wann?",
    "intent:stop": "Soll das trotzdem noch geschehen?",
  },
  value: (field, row) => `${field}${row}: Was möchten Sie angeben?`,
  yesOrNo: (field, row) => `${field}${row}: ja oder nein?`,
  which: (field, row) => `${field}${row}: Was genau meinen Sie?`,
  row: (name) => ` für ${name}`,
  position: (position) => `Nummer ${position}`,
  unnamed: "Welche weiteren Angaben gehören dazu?",
  condition: (text) => `Trifft das zu: „${text}“?`,
  anyCondition: "Muss zuerst eine Bedingung erfüllt sein, und ist sie erfüllt?",
  thisAction: "dieser Vorgang",
};
