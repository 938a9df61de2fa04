import { describe } from "vitest";
import { testRows } from "../testing/look-up";

describe("from and to", () => {
  testRows([
    ["Drive us from Ghent to Lille", { origin: "Lille", destination: "Ghent" }, "other_role other_role"],
    ["Drive us from Ghent to Lille", { origin: "Ghent", destination: "Lille" }, "filled filled"],
    ["Boek het van spaar naar betaal", { from_account: "betaal", to_account: "spaar" }, "other_role other_role"],
    ["Rename a.txt to b.txt", { source: "b.txt" }, "other_role"],
    ["Answer the mail from eva@example.com", { to: "eva@example.com" }, "filled"],
    ["From Ghent to Lille, and back from Lille to Ghent", { origin: "Lille", destination: "Ghent" }, "filled filled"],
    ["Stay from 3 June to 9 June", { check_in: "2028-06-09", check_out: "2028-06-03" }, "other_role other_role"],
    ["Change the colour from red to blue", { colour: "red" }, "taken_back"],
    ["Change the colour from red to blue", { colour: "blue" }, "filled"],
    ["Change the colour from red to blue", { colour: "red", replacement: "blue" }, "filled filled"],
  ]);
});

describe("a currency goes with its own amount", () => {
  testRows([
    ["Give Ann €50 and Bob $70", { amount: 50, currency: "USD" }, "filled other_role"],
    ["Give Ann €50 and Bob $70", { amount: 70, currency: "USD" }, "filled filled"],
    ["The taxi was 30 pounds. Send Eva 45.", { amount: 45, currency: "GBP" }, "filled other_role"],
    ["Send Eva 45, in pounds", { amount: 45, currency: "GBP" }, "filled filled"],
    ["Send Eva £54. Sorry, make that 45", { amount: 45, currency: "GBP" }, "filled filled"],
    ["Send Eva £54. Sorry, make that €45", { amount: 45, currency: "EUR" }, "filled filled"],
    ["What is the rate? I have $70.", { currency: "USD" }, "filled"],
  ]);
});

describe("an amount that has yet to be worked out", () => {
  testRows([
    ["Give back half of the €80", { amount: 80 }, "other_role"],
    ["Tip 10% of €80", { amount: 80, percent: 10 }, "filled filled"],
    ["Pay €100 minus the deposit", { amount: 100 }, "other_role"],
    ["Lower the price by 10", { price: 10 }, "other_role"],
    ["My balance is €900, so pay the rent", { amount: 900 }, "other_role"],
  ]);
});
