import type { PageWords } from "@/lib/contract/user-form";

export const page: PageWords = {
  aboutToHappen: "About to happen",
  askTitle: "We need to hear from you",
  askLead: "Your assistant would rather ask than guess.",
  approveTitle: "Is this right?",
  approveLead: "Your assistant has prepared this for you. It has not happened yet.",
  send: "Send my answers",
  sendLead: "If nothing else is needed, it then goes ahead.",
  approve: "Yes, go ahead",
  staffFollows: "A member of staff may still need to check it.",
  decline: "No, don't do this",
  declineSure: "Call this off? It will not happen unless you ask for it again.",
  declineYes: "Yes, call it off",
  goBack: "Go back",
  retry: "Try again",
  loading: "One moment…",
  yes: "Yes",
  no: "No",
  now: "Now",
  later: "Later",
  dateAndTime: "Date and time",
  leaveOut: "Leave this out",
  optional: "optional",
  addRow: "Add another",
  removeRow: "Remove",
  ticks: {
    call: "I have checked all of this, and I approve",
    repeat: "This was asked for before. I want it again",
    value: "This is right",
    intent: "I do want this to happen",
    notice: "I have read this",
  },
  faults: {
    unanswered: "Please answer this.",
    unticked: "Tick this to go ahead.",
    notNumber: "Type only a number, such as 1250 or 12.50.",
    unfit: "This answer cannot be used. Please check it.",
    changed: "The details have changed. Please check them again.",
    notSent: "We could not confirm that this arrived. Please try again.",
  },
  standings: {
    pending: {
      title: "Nothing is needed from you",
      text: "This still has to be checked before it happens. You can close this page.",
    },
    cleared: {
      title: "It is going ahead",
      text: "Thank you. You can close this page and return to your conversation.",
    },
    succeeded: {
      title: "It is done",
      text: "You can close this page and return to your conversation.",
    },
    failed: {
      title: "It did not work",
      text: "It was tried, and something went wrong. Your assistant can tell you more.",
    },
    blocked: {
      title: "This will not happen",
      text: "Nothing was done. Your assistant can tell you more.",
    },
    cancelled: {
      title: "It was called off",
      text: "Nothing was done. You can close this page.",
    },
    expired: {
      title: "This has expired",
      text: "Nothing was done. If you still want it, ask your assistant again.",
    },
    invalid: {
      title: "This link does not work",
      text: "Check that you opened the whole link, or ask your assistant for a new one.",
    },
    unreachable: {
      title: "This page could not be loaded",
      text: "Check your connection, and try again in a moment.",
    },
  },
};
