import type { Form } from "./build-form";

/** What the user is shown: a form, or the link to their page. */
export type Prompt = { form: Form } | { link: { url: string; message: string } };
