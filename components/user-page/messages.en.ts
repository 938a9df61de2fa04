/** For a link that leads to no call, and so to no language. A call brings its own words. */
export const en = {
  loading: "One moment…",
  retry: "Try again",
  invalid: {
    title: "This link does not work",
    text: "Check that you opened the whole link, or ask your assistant for a new one.",
  },
  unreachable: { title: "This page could not be loaded", text: "Check your connection, and try again in a moment." },
};
