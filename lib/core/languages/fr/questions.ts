import type { QuestionWords } from "../topics/questions";

export const questions: QuestionWords = {
  intent: {
    "intent:tool": "Que faut-il faire exactement ?",
    "intent:action": "Que souhaitez-vous faire faire ?",
    "intent:timing": "Faut-il le faire maintenant ou plus tard ? Si c’est plus tard, quand ?",
    "intent:stop": "Voulez-vous toujours que ce soit fait ?",
  },
  value: (field, row) => `${field}${row} : que souhaitez-vous indiquer ?`,
  yesOrNo: (field, row) => `${field}${row} : oui ou non ?`,
  which: (field, row) => `${field}${row} : quel est votre choix ?`,
  row: (name) => ` pour ${name}`,
  position: (position) => `le numéro ${position}`,
  unnamed: "Quelles autres informations faut-il ajouter ?",
  condition: (text) => `Est-ce bien le cas : « ${text} » ?`,
  anyCondition: "Une condition doit-elle d’abord être remplie, et l’est-elle ?",
  thisAction: "cette opération",
};
