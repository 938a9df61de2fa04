import { testRows } from "../testing/look-up";

const described = (description) => ({ schemas: { metric: { description } } });

testRows([
  ["Plot the page views", { metric: "page_views" }, "filled", described("One of `page_views`, `exits`")],
  ["Plot the page views", { metric: "page-views" }, "filled", described("Which: exits | page-views | visits")],
  ["Plot the page views", { metric: "page.views" }, "filled", described("Choose:\n- exits\n- page.views\n- visits")],
  ["Plot the page views", { metric: "pageViews" }, "filled", described("A metric, such as 'pageViews'")],
  ["Plot the page views", { metric: "page_views" }, "unknown", described("The metric to plot")],
  ["Plot the page views", { metric: "page_views" }, "unknown", described("One of all_page_views, exits")],
  ["Plot the page views", { metric: "exits" }, "unknown", described("One of page_views, exits")],
]);
