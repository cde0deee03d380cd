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
    "Orange lines are the listed pairs, and a protein's size shows its degree. Scroll to zoom and drag to move.";
  const section = page.section(page.main, "Subnetwork", firstOf(drawn.length) + note);
  const label = page.add(section, "label");
  const toggle = page.add(label, "input", { type: "checkbox", checked: known.length <= drawn.length });
  label.append(` Show the ${known.length.toLocaleString("en")} known edges among these proteins, in grey`);
  const lines = (pairs, lineStyle) => pairs.map(([source, target]) => ({ source, target, lineStyle }));
  const links = () => [
    ...lines(toggle.checked ? known : [], { color: "#9aa5b1", opacity: 0.35 }),
    ...lines(drawn, { color: page.colours[1], opacity: 0.55, width: 1.3 }),
  ];
  const describe = ({ name, label, degree }) => `${label ? `${label} (${name})` : name}, degree ${degree}`;
  const chart = page.chart(section, 900, {
    tooltip: { formatter: ({ dataType, dataIndex }) => (dataType === "node" ? describe(proteins[dataIndex]) : "") },
    series: {
      type: "graph",
      layout: "force",
      roam: true,
      zoom: 0.82,
      force: {
        initLayout: "circular",
        layoutAnimation: false,
        repulsion: Math.min(400, 16000 / proteins.length),
        gravity: 0.15,
        edgeLength: 60,
      },
      data: proteins.map(({ name, label, degree }, id) => ({
        id: String(id),
        name: label || name,
        symbolSize: 6 + Math.min(18, Math.sqrt(degree)),
      })),
      links: links(),
      label: { show: true, position: "right", fontSize: 10, color: "#1d2733" },
      labelLayout: { hideOverlap: true },
      emphasis: { focus: "adjacency" },
    },
  });
  toggle.onchange = () => chart.setOption({ series: { links: links() } });
}

page.title(
  `Predictions for ${title}`,
  `${total.toLocaleString("en")} pairs. A higher score means a likelier interaction.`,
);
drawTable();
if (drawn.length) drawNetwork();
