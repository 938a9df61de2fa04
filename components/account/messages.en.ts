export const en = {
  title: "Account",
  signedInAs: "You are signed in as {email}.",
  password: "Password",
  passwordDetail: "Changing it signs you out everywhere else.",
  current: "Current password",
  new: "New password",
  change: "Change the password",
  changed: "Your password is changed, and your other sessions have ended.",
  wrong: "This is not your current password.",
  noPassword: "You sign in through your organisation, so you have no password in Paraaf.",
};
