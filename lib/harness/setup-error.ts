/** The endpoint, Paraaf or a setting is wrong. No reply of the model can mend that, so the run stops. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}
