/**
 * What a user says, one message or several; a draft; and for each of its values "filled", "unknown" or the code of the
 * doubt. They are said on Tuesday 9 May 2028, in Amsterdam.
 */
export type Example = [said: string | string[], draft: Record<string, string | number>, outcomes: string];
