const { title, total, columns, rows, proteins, drawn, known } = page.data;
const firstOf = (count) => (count < total ? `The first ${count.toLocaleString("en")}. ` : "");

function drawTable() {
  const section = page.section(page.main, "Pairs", `${firstOf(rows.length)}Click a heading to sort by it.`);
  const search = page.add(section, "input", { type: "search", placeholder: "Search", ariaLabel: "Search the pairs" });
  const filter = page.table(
    section,
    ["row", ...columns],
    rows.map((row, i) => [i + 1, ...row]),
  );
  search.oninput = () => filter(search.value);
}

function drawNetwork() {
  const note =
    "Dashed orange lines are the listed pairs, and a protein's size shows its degree. Zoom in for more names.";
  const section = page.section(page.main, "Subnetwork", firstOf(drawn.length) + note);
  const label = page.add(section, "label");
  const toggle = page.add(label, "input", { type: "checkbox", checked: known.length <= drawn.length });
  label.append(` Show the ${page.count(known.length, "known edge")} among these proteins, in blue`);
  const drawing = new Drawing(section, "The listed pairs as a network", "predictions.png");
  for (const protein of proteins) drawing.addProtein(protein);
  for (const [a, b] of drawn) drawing.addPair(proteins[a], proteins[b], { classes: "predicted" });
  for (const [a, b] of known) drawing.addPair(proteins[a], proteins[b], { classes: "known", width: 1 });
  toggle.onchange = () => drawing.showKnownPairs(toggle.checked);
  toggle.onchange();
  drawing.layOutByForces();
}

page.title(`Predictions for ${title}`, `${page.count(total, "pair")}. A higher score means a likelier interaction.`);
drawTable();
if (drawn.length) drawNetwork();
