// Written by a model.
export interface PageTask {
  file: string;
  about: string;
  required: string;
  /** In the repair trial this is checked too, but is not in the task. */
  unstated: string;
}

export const PAGE_TASKS: readonly PageTask[] = [
  { file: "bakery.html", about: "a bakery", required: "Open from 7", unstated: "Closed on Sunday" },
  { file: "chess.html", about: "a chess club", required: "Every Tuesday", unstated: "<footer>" },
  { file: "bikes.html", about: "a bicycle shop", required: "<h1>Spoke</h1>", unstated: "Call 555 0142" },
  { file: "choir.html", about: "a choir", required: "New voices welcome", unstated: "<h2>Concerts</h2>" },
  { file: "library.html", about: "a library", required: "Free for children", unstated: 'lang="en"' },
];
