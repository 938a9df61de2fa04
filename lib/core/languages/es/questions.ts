import type { QuestionWords } from "../topics/questions";

export const questions: QuestionWords = {
  intent: {
    "intent:tool": "¿Qué hay que hacer exactamente?",
    "intent:action": "¿Qué quiere que se haga?",
    "intent:timing": "¿Debe hacerse ahora o más tarde? Si es más tarde, ¿cuándo?",
    "intent:stop": "¿Todavía quiere que se haga?",
  },
  value: (field, row) => `${field}${row}: ¿qué desea indicar?`,
  yesOrNo: (field, row) => `${field}${row}: ¿sí o no?`,
  which: (field, row) => `${field}${row}: ¿a cuál se refiere?`,
  row: (name) => ` para ${name}`,
  position: (position) => `el número ${position}`,
  unnamed: "¿Qué otros datos hay que añadir?",
  condition: (text) => `¿Se cumple esto: «${text}»?`,
  anyCondition: "¿Debe cumplirse antes alguna condición, y se cumple?",
  thisAction: "esta operación",
};
