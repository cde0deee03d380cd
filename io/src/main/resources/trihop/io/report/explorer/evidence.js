// The evidence for one pair x, y.
const MAX_DRAWN_SHARED = 5;
const PATH_SPACING = 42;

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

/** x and y at the sides. Between them stand x's partners, the partners of both, and y's partners. */
function drawPaths(parent, x, y, { isKnown, paths, shared }) {
  const routes = [
    ...paths.map(({ u, v, value }) => ({ steps: [x, u, v, y], width: 1 + (3 * value) / paths[0].value })),
    ...shared.slice(0, MAX_DRAWN_SHARED).map((partner) => ({ steps: [x, partner, y], width: 1.3 })),
  ];
  const between = new Map(routes.flatMap(({ steps }) => steps.map((step) => [step.protein, step])));
  for (const end of [x, y]) between.delete(end.protein);
  const binds = (end, { protein }) => Number(end.partners.some((partner) => partner.protein === protein));
  const columns = Map.groupBy(between.values(), (protein) => binds(y, protein) - binds(x, protein));
  const middle = columns.get(0)?.length ?? 0;
  const sides = Math.max(1, ...[-1, 1].map((side) => columns.get(side)?.length ?? 0));
  const drawing = new Drawing(parent, "The paths between the pair", `${shown(x)}-${shown(y)}-paths.png`);
  // The pair's own line runs above everything, where it crosses nothing.
  drawing.addProtein(x, { classes: "chosen left", place: { x: -1, y: 0 } });
  drawing.addProtein(y, { classes: "chosen right", place: { x: 1, y: 0 } });
  for (const [side, proteins] of columns) {
    for (const [i, protein] of proteins.entries()) {
      const row = side ? middle + ((i + 0.5) * sides) / proteins.length + 0.5 : i + 1;
      const onclick = () => address.go(address.ofGene(protein));
      drawing.addProtein(protein, { classes: "known", place: { x: 0.45 * side, y: row * PATH_SPACING }, onclick });
    }
  }
  // Paths share edges. The strongest comes first, and sets the width.
  const edges = new Set();
  for (const { steps, width } of routes) {
    for (const [i, step] of steps.slice(1).entries()) {
      const edge = JSON.stringify([steps[i].protein, step.protein].sort());
      if (!edges.has(edge) && steps[i].protein !== step.protein)
        drawing.addPair(steps[i], step, { classes: "known", width });
      edges.add(edge);
    }
  }
  drawing.addPair(x, y, { classes: isKnown ? "known" : "predicted", width: 3 });
  drawing.layOutAsPlaced();
}

/** A tie counts at its worst place, and the share is rounded up. */
function standing({ value, rank, tied_with: tied }, { proteins, edges }) {
  if (value === null) return { value: null, text: "not scored" };
  if (rank === null) return { value: null, text: "…" };
  const percent = Math.min(100, (100 * (rank + tied)) / ((proteins * (proteins - 1)) / 2 - edges));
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
        { value: row.rank, text: row.rank?.toLocaleString("en") },
        standing(row, network),
      ]),
  );
}

function addPaths(parent, x, y, rows, isKnown) {
  const paths = rows
    .filter(({ evidence }) => evidence === "path")
    .map(({ proteins, value }) => ({ ...middleOfPath(proteins, x, y), value }));
  const ofY = new Set(y.partners.map(({ protein }) => protein));
  const shared = x.partners
    .filter(({ protein }) => ofY.has(protein) && protein !== x.protein && protein !== y.protein)
    .toSorted((a, b) => a.degree - b.degree);
  const part = shared.length > MAX_DRAWN_SHARED ? `${MAX_DRAWN_SHARED} of their ` : "their ";
  const contents = [
    paths.length && `the ${paths.length > 1 ? `${paths.length} strongest paths` : "one path"} of three steps`,
    shared.length && part + page.count(shared.length, "shared partner"),
  ].filter(Boolean);
  page.add(parent, "p", {
    textContent: contents.length
      ? `The drawing shows ${contents.join(", and ")}. Blue lines are known interactions, and thicker ones count for more.`
      : "No path of two or three steps joins them.",
  });
  drawPaths(parent, x, y, { isKnown, paths, shared });
  return paths;
}

export async function showEvidence(task, network, x, partner, method, methods) {
  const title = page.add(task.head, "div", { className: "title" });
  const heading = page.add(title, "h2", { textContent: "Evidence", tabIndex: -1 });
  page.add(title, "a", { textContent: "Close", href: address.link({ partner: "" }), className: "close" });
  moveFocus(heading);
  const y = await findGene(task, network, partner);
  const isKnown = x.partners.some(({ protein }) => protein === y.protein);
  heading.textContent = `${shown(x)} and ${shown(y)}: ${isKnown ? "a known interaction" : "not a known interaction"}`;
  title.lastChild.before(page.add(title, "a", { textContent: `Explore ${shown(y)}`, href: address.ofGene(y) }));

  // The paths and the quick scores take milliseconds. Another method may take longer, and ranks need every pair's score.
  const pair = { network: network.id, arg: [x.protein, y.protein] };
  const quick = await task.rows("explain", { ...pair, "no-ranks": true });
  const paths = addPaths(task.body, x, y, quick, isKnown);
  const note = "The rank is among all pairs that are not known to interact. It is not the chance that this pair does.";
  const scores = page.section(task.body, "Scores", note);
  scores.id = "scores";
  scores.append(task.status);
  const table = page.add(scores, "div");
  fillScores(table, quick, network, methods);
  const names = new Set([method, ...quick.filter(({ evidence }) => evidence === "score").map((row) => row.method)]);
  const everyMethod = { ...pair, method: [...names].join(",") };
  task.addDownload(scores, "explain", everyMethod, `${shown(x)}-${shown(y)}-evidence.csv`);

  if (paths.length) {
    const section = page.section(
      task.body,
      "Paths",
      "A path counts for less if it passes through proteins with many partners.",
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
  fillScores(table, await task.rows("explain", everyMethod, "Ranking the pair"), network, methods);
}
