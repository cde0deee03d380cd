const { k, networks } = page.data;
const METRICS = { auprc: "AUPRC", precisionAtK: `P@${k}`, ndcg: "NDCG", auroc: "AUROC" };
const CURVES_AT_FIRST = 8;
const nameOf = ({ summary }) => summary.method;
const share = (value, low, high) => (high > low ? (value - low) / (high - low) : 0.5);

function drawRanks() {
  const rank = (name, { methods }) => methods.find((method) => nameOf(method) === name).summary.rank;
  const mean = (name) => networks.reduce((sum, network) => sum + rank(name, network), 0) / networks.length;
  const names = networks[0].methods.map(nameOf).sort((a, b) => mean(a) - mean(b));
  const note = `By the combined z-score of AUPRC, P@${k} and NDCG; 1 is the best.`;
  charts.heatMap(
    page.section(page.main, "Ranks across networks", note),
    names,
    [...networks.map(({ name }) => name), "mean"],
    (y, x) => {
      const value = x < networks.length ? rank(names[y], networks[x]) : mean(names[y]);
      return { text: String(Number(value.toFixed(1))), shade: 1 - share(value, 1, names.length) };
    },
  );
}

function drawMetrics(parent, { methods, chance, folds }) {
  const keys = Object.keys(METRICS);
  const means = [...methods.map(({ summary }) => summary.mean), chance];
  const note = `${folds > 1 ? "Mean ± standard deviation over the folds. " : ""}Each column is shaded from its worst to its best.`;
  charts.heatMap(
    page.section(parent, "Methods and metrics", note),
    [...methods.map(nameOf), "chance"],
    Object.values(METRICS),
    (y, x) => {
      const column = means.map((mean) => mean[keys[x]]);
      const spread = folds > 1 && methods[y] ? ` ± ${methods[y].summary.deviation[keys[x]].toFixed(4)}` : "";
      return {
        text: (methods[y] ? column[y].toFixed(4) : page.format(column[y])) + spread,
        shade: share(column[y], Math.min(...column), Math.max(...column)),
      };
    },
  );
}

function drawCurves(parent, { methods }, x, xAxis) {
  charts.draw(parent, 400, {
    legend: {
      type: "scroll",
      selected: Object.fromEntries(methods.map((method, i) => [nameOf(method), i < CURVES_AT_FIRST])),
    },
    tooltip: { trigger: "axis" },
    xAxis,
    yAxis: charts.axis("precision"),
    series: methods.map((method) => ({
      type: "line",
      name: nameOf(method),
      showSymbol: false,
      data: method.curve.map((point) => [point[x], point.precision]),
    })),
  });
}

function drawCost(parent, { methods, folds }) {
  const timed = methods.filter(({ summary }) => summary.seconds > 0);
  charts.draw(page.section(parent, "Accuracy against time", "Up and to the left is better."), 400, {
    tooltip: { formatter: ({ name, value }) => `${name}: ${page.format(value[1])} in ${page.format(value[0])} s` },
    xAxis: charts.axis("seconds a fold", { type: "log" }),
    yAxis: charts.axis("AUPRC", { nameGap: 50 }),
    series: {
      type: "scatter",
      data: timed.map(({ summary }) => ({
        name: summary.method,
        value: [summary.seconds / folds, summary.mean.auprc],
      })),
      label: { show: true, position: "top", formatter: ({ name }) => name },
      labelLayout: { hideOverlap: true },
    },
  });
}

function drawDegrees(parent, { methods, heldOutDegrees }) {
  const boxes = [
    { name: "held out", degrees: heldOutDegrees },
    ...methods.map((method) => ({ name: nameOf(method), degrees: method.degrees })),
  ];
  const note = `Of the proteins in each top ${k} of the first fold: quartiles, and whiskers at 5% and 95%. A degree of 0 is drawn at 1.`;
  charts.draw(page.section(parent, "Degrees that each method favours", note), 400, {
    xAxis: { type: "category", data: boxes.map(({ name }) => name), axisLabel: { interval: 0, rotate: 50 } },
    yAxis: charts.axis("training degree", { type: "log" }),
    series: { type: "boxplot", data: boxes.map(({ degrees }) => degrees.map((degree) => Math.max(1, degree))) },
  });
}

function drawOverlap(parent, { methods }) {
  const names = methods.map(nameOf);
  const note = `The pairs that two methods' top ${k} of the first fold have in common.`;
  charts.heatMap(page.section(parent, "Overlap of the top lists", note), names, names, (y, x) => {
    return { text: String(methods[y].overlaps[x]), shade: methods[y].overlaps[x] / k };
  });
}

page.title(
  "Comparison of methods",
  "How well each method finds held-out edges among all unmapped pairs. That is not the precision of a screen in the laboratory.",
);
drawRanks();
for (const network of networks) {
  page.add(page.main, "h2", { textContent: network.name });
  page.add(page.main, "p", {
    textContent: `${network.positives.toLocaleString("en")} pairs held out${network.folds > 1 ? ` in ${network.folds} folds` : ""}.`,
  });
  drawMetrics(page.main, network);
  const pair = page.add(page.main, "div", { className: "pair" });
  const hint = "Click a name to show or hide its curve.";
  drawCurves(page.section(pair, "Precision and recall", hint), network, "recall", charts.axis("recall", { max: 1 }));
  drawCurves(
    page.section(pair, "Precision at k", hint),
    network,
    "k",
    charts.axis("k", { type: "log", min: 1, max: "dataMax" }),
  );
  drawCost(pair, network);
  drawDegrees(pair, network);
  drawOverlap(page.main, network);
}
