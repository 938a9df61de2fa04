import { expect, test } from "vitest";
import { page } from "../testing/scripted-endpoint";
import { checkPages } from "./check-pages";
import { namedFiles } from "./named-files";

const redIn = (content: string) => [
  ...new Set(checkPages([{ path: "a.html", content }], []).map(({ check }) => check)),
];

test.each([
  ["void elements", page('<br><img src="a.png"><hr/><input>')],
  ["tags in a comment", page("<!-- <div> </p> -->")],
  ["tags in a script", page('<script>if (a<b) document.write("<div></p>")</script>')],
  [
    "tags in a style, a textarea and an attribute",
    page('<style>a>b{content:"<i>"}</style><textarea><b></textarea><a title="</a>">a</a>'),
  ],
  ["svg", page("<svg><title>t</title><path/><style/><foreignObject><p>a<br></p></foreignObject><g/></svg><br>")],
  ["a less-than sign in text", page("1 < 2")],
  ["capitals, a BOM, CRLF and a comment first", `\uFEFF<!-- a -->\r\n${page("<P>a</p>").toUpperCase()}\r\n`],
])("a page with %s is green", (_, content) => expect(redIn(content)).toEqual([]));

test.each([
  ["no doctype", page("").slice(16), ["doctype"]],
  ["a doctype in a comment", `<!-- <!DOCTYPE html> -->${page("").slice(16)}`, ["doctype"]],
  ["a Markdown fence", `\`\`\`html\n${page("")}\n\`\`\``, ["doctype", "structure"]],
  ["a body in a comment", "<!DOCTYPE html><html><head></head><!-- <body></body> --></html>", ["structure"]],
  ["the body first", "<!DOCTYPE html><html><body></body><head></head></html>", ["structure"]],
  ["two documents", page("") + page(""), ["structure"]],
  ["crossed tags", page("<b><i></b></i>"), ["balance"]],
  ["a stray end tag", page("</div>"), ["balance"]],
  ["a div that closes itself", page("<div/>"), ["balance"]],
  ["an open script", page("<script>"), ["balance"]],
  ["an open comment at the end", `${page("")}<!--`, ["balance"]],
  ["an open tag at the end", `${page("")}<a href="`, ["balance"]],
])("a page with %s is red", (_, content, checks) => expect(redIn(content)).toEqual(checks));

test("a requirement is literal, and may stand in any page", () => {
  const pages = [page("a.c"), page("Hallo")].map((content, n) => ({ path: `${n}.html`, content }));
  expect(checkPages(pages, ["a.c", "Hallo", "H.llo", "hallo"]).map(({ text }) => text)).toEqual([
    "1.html: It must contain exactly: H.llo",
    "1.html: It must contain exactly: hallo",
  ]);
});

test.each([
  ["Maak pagina.html.", ["pagina.html"]],
  ["Write (docs/a.htm), and `b.html`!", ["b.html", "docs/a.htm"]],
  ['Make "my page.html" now', ["my page.html"]],
  ["It's about bees, so call it 'bee.html'", ["bee.html"]],
  ["An .html page that links to https://example.com/a.html", []],
])("the files named in %j", (task, names) => expect(namedFiles(task)).toEqual(names));
