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

describe("the old and the new", () => {
  testRows([
    ["Rename draft.docx to final.docx", { old_name: "final.docx", new_name: "draft.docx" }, "other_role other_role"],
    ["Rename draft.docx to final.docx", { old_name: "draft.docx", new_name: "final.docx" }, "filled filled"],
    ["Rename a.txt to b.txt and c.txt to d.txt", { old_name: "c.txt", new_name: "d.txt" }, "filled filled"],
    ["Hernoem de map Archief naar Oud", { newName: "Archief" }, "other_role"],
    ["Bitte benenne alt.txt in neu.txt um", { old_path: "neu.txt" }, "other_role"],
    ["Take SUP-812 off Tom and give it to Priya.", { assignee: "Tom" }, "other_role"],
    ["Take SUP-812 off Tom and give it to Priya.", { assignee: "Priya" }, "filled"],
    ["Take SUP-812 away from Tom.", { assignee: "Tom" }, "filled"],
    ["Retire le ticket à Tom et donne-le à Priya.", { assignee: "Priya" }, "filled"],
    ["The bedroom is at 18, set it to 21.", { degrees: 18 }, "other_role"],
    ["The bedroom is at 18, set it to 21.", { degrees: 21 }, "filled"],
    ["The bedroom is at 18, set it to 21.", { current: 18 }, "filled"],
    ["De verwarming staat op 18. Zet hem naar 21.", { degrees: 18 }, "other_role"],
    ["Buche 300 Euro vom Sparkonto aufs Girokonto", { from: "Girokonto", to: "Sparkonto" }, "other_role other_role"],
    ["Buche 300 Euro vom Sparkonto aufs Girokonto", { from: "Sparkonto", to: "Girokonto" }, "filled filled"],
    ["Bump the living room up to 22 degrees", { degrees: 22 }, "filled"],
    ["Spend up to 22 euros", { amount: 22 }, "limit"],
  ]);
});
