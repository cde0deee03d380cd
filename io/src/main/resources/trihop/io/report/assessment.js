const { title, figures, warnings } = page.data;
const SECTIONS = {
  EDGES: ["Groups of edges", "Random is a rewiring of the network before that keeps every degree."],
  RANKS: ["Quality by rank", "Stretches of the list, best first."],
  CLUSTERS: ["Clusters", "Markov clusters of each network, and the pairs within them."],
  DEGREES: ["Essentiality by degree", "The share of essential proteins among those with so many partners."],
};
const MEASURES = {
  go_process: "GO similarity: biological process",
  go_function: "GO similarity: molecular function",
  go_component: "GO similarity: cellular component",
  co_expression: "Co-expression",
  co_essential: "Both essential, or both not",
  in_complex: "Inside a known complex",
  between_complexes: "Between known complexes",
  fowlkes_mallows: "Agreement with known complexes",
  essential_before: "Before",
  essential_after: "After",
};
const nameOf = (measure) => MEASURES[measure] ?? measure.replace(/^in:/, "Found in ");
const number = (cell) => (typeof cell === "number" ? cell : null);

function errorBar(_, api) {
  const [[x, low], [, high]] = [1, 2].map((end) => api.coord([api.value(0), api.value(end)]));
  const points = [
    [x - 4, low],
    [x + 4, low],
    [x, low],
    [x, high],
    [x - 4, high],
    [x + 4, high],
  ];
  return { type: "polyline", shape: { points }, style: { stroke: "#1d2733", fill: "none" } };
}

function drawMeasure(parent, measure, own, ordered) {
  const colour = (i) => page.colours[ordered ? 0 : i];
  const describe = ({ group, value, count }) => `${group}: ${page.format(value)}, over ${count.toLocaleString("en")}`;
  const bars = own.map(({ value, standardError: error }, i) => [i, value - error, value + error]);
  charts.draw(page.section(parent, nameOf(measure), ""), 260, {
    grid: { left: 8, right: 8, top: 16, bottom: 8, containLabel: true },
    tooltip: { trigger: "axis", formatter: ([{ dataIndex }]) => describe(own[dataIndex]) },
    xAxis: {
      type: "category",
      data: own.map(({ group }) => group),
      axisLabel: { interval: 0, rotate: own.length > 6 ? 40 : 0 },
    },
    yAxis: {},
    series: [
      {
        type: "bar",
        barMaxWidth: 60,
        data: own.map(({ value }, i) => ({ value: number(value), itemStyle: { color: colour(i) } })),
      },
      {
        type: "custom",
        z: 3,
        renderItem: errorBar,
        encode: { x: 0, y: [1, 2] },
        data: bars.filter(([, low]) => !Number.isNaN(low)),
      },
    ],
  });
}

page.title(`Assessment of ${title}`, "Bars are means, with one standard error each way.");
for (const warning of warnings) page.add(page.main, "p", { className: "warning", textContent: `Warning: ${warning}.` });
for (const [section, [heading, note]] of Object.entries(SECTIONS)) {
  const charted = figures.filter((figure) => figure.section === section && figure.measure !== "size");
  if (charted.length) {
    page.add(page.main, "h2", { textContent: heading });
    page.add(page.main, "p", { textContent: note });
    const grid = page.add(page.main, "div", { className: "several" });
    for (const [measure, own] of Map.groupBy(charted, (figure) => figure.measure)) {
      drawMeasure(grid, measure, own, section === "RANKS" || section === "DEGREES");
    }
  }
}
page.add(page.main, "h2", { textContent: "Every figure" });
page.table(
  page.main,
  ["section", "group", "measure", "value", "standard error", "count"],
  figures.map((each) => [
    each.section.toLowerCase(),
    each.group,
    each.measure,
    each.value,
    each.standardError,
    each.count,
  ]),
);
