// The evidence for one pair x, y.
const MAX_DRAWN_SHARED = 5;
const PATH_SPACING = 34;

const binds = (gene, { protein }) => gene.partners.some((partner) => partner.protein === protein);

/** Names may hold the | that joins them, so a path x|u|v|y is split where u is a partner of x, and v one of y. */
function middleOfPath(joined, x, y) {
  const middle = joined.slice(x.protein.length + 1, -y.protein.length - 1);
  return x.partners
    .filter((u) => middle.startsWith(`${u.protein}|`))
    .map((u) => ({ u, v: y.partners.find((v) => middle === `${u.protein}|${v.protein}`) }))
    .find(({ v }) => v);
}

/** One end has the likeness of a partner of the other. */
function likenessInWords({ proteins, value }, x, y) {
  for (const [end, other] of [
    [x, y],
    [y, x],
  ]) {
    const like = other.partners.find(({ protein }) => proteins === `${end.protein}|${protein}|${other.protein}`);
    if (like) {
      return `${shown(end)} resembles ${shown(like)}, which binds ${shown(other)}: they share ${page.format(Math.round(1000 * value) / 10)}% of their partners.`;
    }
  }
}

/**
 * Where each protein between x and y goes. Those on paths stand below the pair in three columns: x's partners, the
 * partners of both, and y's partners. Other shared partners stand above it.
 */
function placesBetween(x, y, paths, shared) {
  const onPaths = new Map(paths.flatMap(({ u, v }) => [u, v]).map((step) => [step.protein, step]));
  // A self-loop makes a path pass through its own end.
  for (const end of [x, y]) onPaths.delete(end.protein);
  const columns = Map.groupBy(onPaths.values(), (step) => binds(y, step) - binds(x, step));
  const [left, middle, right] = [-1, 0, 1].map((side) => columns.get(side) ?? []);
  const rows = Math.max(left.length, right.length);
  const column = (proteins, x, first, span) =>
    proteins.map((protein, i) => [protein, { x, y: (first + ((i + 0.5) * span) / proteins.length) * PATH_SPACING }]);
  const above = shared.filter(({ protein }) => !onPaths.has(protein));
  return [
    ...column(above, 0, -0.5, -above.length),
    ...column(middle, 0, 0.7, middle.length),
    ...column(left, -0.4, 0.7 + middle.length, rows),
    ...column(right, 0.4, 0.7 + middle.length, rows),
  ];
}

function drawPaths(parent, x, y, paths, shared) {
  const drawing = new Drawing(parent, "The paths between the pair", `${shown(x)}-${shown(y)}-paths.png`);
  drawing.addProtein(x, { classes: "chosen left", place: { x: -1, y: 0 } });
  drawing.addProtein(y, { classes: "chosen right", place: { x: 1, y: 0 } });
  drawing.addPair(x, y, { classes: binds(x, y) ? "known" : "predicted", width: 3 });
  for (const [protein, place] of placesBetween(x, y, paths, shared)) {
    drawing.addProtein(protein, { classes: "known", place, onclick: () => address.go(address.ofGene(protein)) });
  }
  // Paths share edges. The strongest comes first, and sets the width.
  const routes = [
    ...paths.map(({ u, v, value }) => ({ steps: [x, u, v, y], width: 1 + (2.5 * value) / paths[0].value })),
    ...shared.map((partner) => ({ steps: [x, partner, y] })),
  ];
  for (const { steps, width } of routes) {
    for (const [i, step] of steps.slice(1).entries()) drawing.addPair(steps[i], step, { classes: "known", width });
  }
  drawing.layOutAsPlaced();
}

/** A tie counts at its worst place, and the share is rounded up. */
function standing({ value, rank, tied_with: tied }, { proteins, edges }) {
  if (value === null) return { value: null, text: "not scored" };
  if (rank === null) return { value: null, text: "…" };
  const unmapped = (proteins * (proteins - 1)) / 2 - edges;
  const percent = Math.max(0.001, (100 * (rank + tied)) / Math.max(unmapped, rank + tied));
  const rounded = percent.toLocaleString("en", { maximumSignificantDigits: 1, roundingMode: "ceil" });
  return { value: rank, text: value === 0 ? "no evidence" : `top ${rounded}%` };
}

function fillScores(box, rows, network, methods) {
  const summaryOf = (name) => methods.find(({ method }) => method === name)?.summary;
  box.replaceChildren();
  page.table(
    box,
    ["Method", "What it measures", "Score", "Rank", "Standing"],
    rows
      .filter(({ evidence }) => evidence === "score")
      .map((row) => [
        row.method,
        summaryOf(row.method) ?? "",
        row.value,
        { value: row.rank, text: row.rank && row.rank.toLocaleString("en") + (row.tied_with ? " (tie)" : "") },
        standing(row, network),
      ]),
  );
}

function addPaths(parent, x, y, rows) {
  const paths = rows
    .filter(({ evidence }) => evidence === "path")
    .map(({ proteins, value }) => ({ ...middleOfPath(proteins, x, y), value }));
  const shared = x.partners
    .filter((partner) => binds(y, partner) && partner.protein !== x.protein && partner.protein !== y.protein)
    .toSorted((a, b) => a.degree - b.degree);
  const part = shared.length > MAX_DRAWN_SHARED ? `${MAX_DRAWN_SHARED} of their ` : "";
  const contents = [
    paths.length && `${page.count(paths.length, "path")} of three steps`,
    shared.length && part + page.count(shared.length, "shared partner"),
  ].filter(Boolean);
  page.add(parent, "p", {
    textContent: contents.length
      ? `The drawing shows ${contents.join(", and ")}. Blue lines are known interactions, and thicker ones count for more.`
      : "No path of two or three steps joins them.",
  });
  drawPaths(parent, x, y, paths, shared.slice(0, MAX_DRAWN_SHARED));
  return paths;
}

export async function showEvidence(task, network, x, partner, method, methods) {
  const title = page.add(task.head, "div", { className: "title" });
  const heading = page.add(title, "h2", { textContent: "Evidence", tabIndex: -1 });
  page.add(title, "a", { textContent: "Close", href: address.link({ partner: "" }), className: "close" });
  moveFocus(heading);
  const y = await findGene(task, network, partner);
  heading.textContent = `${shown(x)} and ${shown(y)}: ${binds(x, y) ? "in the network" : "not in the network"}`;
  title.lastChild.before(page.add(title, "a", { textContent: `Explore ${shown(y)}`, href: address.ofGene(y) }));

  // The paths and the quick scores take milliseconds. Another method may take longer, and ranks need every pair's score.
  const pair = { network: network.id, arg: [x.protein, y.protein] };
  const quick = await task.rows("explain", { ...pair, "no-ranks": true });
  const paths = addPaths(task.body, x, y, quick);
  const note = "Ranks are among all the pairs that the network lacks. They are not chances of binding.";
  const scores = page.section(task.body, "Scores", note);
  scores.id = "scores";
  scores.append(task.status);
  const table = page.add(scores, "div");
  fillScores(table, quick, network, methods);
  const names = quick.filter(({ evidence }) => evidence === "score").map((row) => row.method);
  const isQuick = names.includes(method);
  const everyMethod = { ...pair, method: (isQuick ? names : [method, ...names]).join(",") };
  task.addDownload(scores, "explain", everyMethod, `${shown(x)}-${shown(y)}-evidence.csv`);

  if (paths.length) {
    const section = page.section(
      task.body,
      "Paths",
      "The strongest, up to ten. A path through proteins with many partners counts for less.",
    );
    section.id = "paths";
    const columns = [`Partner of ${shown(x)}`, `Partner of ${shown(y)}`, "Adds to l3"];
    page.table(
      section,
      columns,
      paths.map(({ u, v, value }) => [geneCell(u), geneCell(v), value]),
    );
  }
  const likenesses = quick.filter(({ evidence }) => evidence === "similar");
  if (likenesses.length) {
    page.section(task.body, "Similar proteins", likenesses.map((row) => likenessInWords(row, x, y)).join(" ")).id =
      "similar";
  }
  if (!isQuick) {
    fillScores(table, await task.rows("explain", { ...everyMethod, "no-ranks": true }, "Scoring"), network, methods);
  }
  fillScores(table, await task.rows("explain", everyMethod, "Ranking the pair"), network, methods);
}
