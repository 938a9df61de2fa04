import { testRows } from "../testing/look-up";

const ZONE = "Europe/Amsterdam";

testRows([
  ["Plan it at 10:00", { timeZone: ZONE }, "filled"],
  ["Plan it at 10:00", { start_tz: ZONE }, "filled"],
  ["Plan it at 10:00 Amsterdam time", { time_zone: ZONE }, "filled"],
  ["Plan it at 10:00", { timeZone: "Europe/Athens" }, "unknown"],
  ["Plan it at 10:00", { region: ZONE }, "unknown"],
  ["Plan it at 10:00", { timeZone: ZONE }, "unknown", { timeZone: null }],
  ["Plan it at 10:00 Tokyo time", { timeZone: ZONE }, "unknown"],
  ["Plan it at 10:00 Martian time", { timeZone: ZONE }, "unknown"],
  ["Plan it at 10:00. Use UTC.", { timeZone: ZONE }, "unknown"],
  ["Set my zone to America/Chicago", { timeZone: ZONE }, "unknown"],
]);
