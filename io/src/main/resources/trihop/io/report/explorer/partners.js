// One gene, with its predicted and its known partners.
const MAX_DRAWN_PREDICTED = 50;
const MAX_DRAWN_KNOWN = 30;
const PARTNER_SPACING = 18;

export const geneCell = (protein) => ({
  value: shown(protein),
  link: { href: address.ofGene(protein), title: describe(protein) },
});

function addGeneLinks(parent, lead, proteins) {
  if (!proteins.length) return;
  page.add(parent, "p", { textContent: lead });
  const list = page.add(parent, "ul", { className: "genes" });
  for (const protein of proteins) {
    const item = page.add(list, "li");
    page.add(item, "a", { textContent: shown(protein), href: address.ofGene(protein) });
    page.add(item, "small", { textContent: describe(protein) });
  }
}

export async function showWelcome(task, network) {
  page.add(task.head, "h1", { textContent: "Which partners has the map missed?" });
  page.add(task.head, "p", {
    textContent: `${network.name} has ${page.count(network.proteins, "protein")} and ${page.count(network.edges, "known interaction")}. Type a gene above to see its predicted partners beside its known ones.`,
  });
  addGeneLinks(
    task.body,
    "Or start with one of these:",
    await task.rows("search", { network: network.id, arg: "", top: 5 }),
  );
}

/** The one protein that the text names, with its known `partners`. The server decides what names a protein. */
export async function findGene(task, network, text) {
  const parameters = { network: network.id, arg: text };
  const partners = await task.rows("partners", parameters);
  const [gene] = await task.rows("search", { ...parameters, top: 1 });
  return { ...gene, partners };
}

export async function showGene(task, network, text) {
  try {
    const gene = await findGene(task, network, text);
    page.add(task.head, "h1", { textContent: shown(gene) });
    page.add(task.head, "p", { textContent: `${describe(gene)} in ${network.name}` });
    return gene;
  } catch (error) {
    if (error.status !== 400) throw error;
    const search = (arg, top) => task.rows("search", { network: network.id, arg, top });
    const similar = await search(text, 10);
    if (similar.length) addGeneLinks(task.body, "Did you mean one of these?", similar);
    else addGeneLinks(task.body, "Its proteins have names like these:", await search("", 5));
    throw error;
  }
}

/** The name leads to the evidence, and the arrow to the partner's own page. */
function partnerCells(partner, ...numbers) {
  const explore = `Explore ${shown(partner)}`;
  return [
    {
      value: shown(partner),
      link: { href: address.ofPartner(partner), title: describe(partner), className: "pair-link" },
    },
    ...numbers,
    { value: "→", link: { href: address.ofGene(partner), title: explore, ariaLabel: explore, className: "explore" } },
  ];
}

export async function showPredicted(task, network, gene, method, top) {
  page.add(task.head, "h2", { textContent: "Predicted partners", className: "predicted" });
  page.add(task.head, "p", { textContent: `By ${method}; a higher score is likelier.` });
  const parameters = { network: network.id, method, proteins: gene.protein, "per-protein": top, also: "degree" };
  const predicted = (await task.rows("predict", parameters, "Predicting")).map((row) => ({
    protein: row.target,
    label: row.target_label,
    degree: row.target_degree,
    score: row.score,
  }));
  if (predicted.length) {
    const rows = predicted.map((partner, i) => [i + 1, ...partnerCells(partner, partner.score, partner.degree)]);
    page.table(task.body, ["#", "Gene", "Score", "Partners", ""], rows);
    task.addDownload(task.body, "predict", parameters, `${shown(gene)}-predicted-${method}.csv`);
  }
  return predicted;
}

export function showKnown(task, network, gene) {
  page.add(task.head, "h2", { textContent: "Known partners", className: "known" });
  page.add(task.head, "p", { textContent: gene.partners.length ? "Already in the network." : "None." });
  if (!gene.partners.length) return;
  const weighted = gene.partners.some(({ weight }) => weight !== 1);
  page.table(
    task.body,
    ["Gene", ...(weighted ? ["Weight"] : []), "Partners", ""],
    gene.partners
      .toSorted((a, b) => shown(a).localeCompare(shown(b), "en", { numeric: true }))
      .map((partner) => partnerCells(partner, ...(weighted ? [partner.weight] : []), partner.degree)),
  );
  task.addDownload(task.body, "partners", { network: network.id, arg: gene.protein }, `${shown(gene)}-known.csv`);
}

/** The gene in the middle, with an arc of predicted partners to its left and one of known partners to its right. */
export function showOverview(task, gene, method, predicted) {
  const known = gene.partners.filter(({ protein }) => protein !== gene.protein).toSorted((a, b) => b.degree - a.degree);
  const arcs = [
    {
      side: -1,
      kind: "predicted",
      all: predicted,
      limit: MAX_DRAWN_PREDICTED,
      heading: `Predicted by ${method}`,
      cut: "best",
    },
    { side: 1, kind: "known", all: known, limit: MAX_DRAWN_KNOWN, heading: "Known", cut: "best connected" },
  ];
  const radius = (Math.max(12, ...arcs.map(({ all, limit }) => Math.min(all.length, limit))) * PARTNER_SPACING) / 2;
  page.add(task.head, "h2", { textContent: `Around ${shown(gene)}` });
  page.add(task.head, "p", {
    textContent: "Click a partner, here or in a table, for the evidence. Click its → to move on to it.",
  });
  const drawing = new Drawing(task.body, `The partners of ${shown(gene)}`, `${shown(gene)}-partners.png`);
  drawing.addProtein(gene, { classes: "chosen", place: { x: 0, y: 0 } });
  for (const { side, kind, all, limit, heading, cut } of arcs) {
    const drawn = all.slice(0, limit);
    const part = drawn.length < all.length ? `: ${drawn.length} ${cut}` : "";
    drawing.addHeading(heading + part, kind, { x: 0.8 * side, y: -radius - 14 });
    for (const [i, partner] of drawn.entries()) {
      const height = (2 * i + 1) / drawn.length - 1;
      const place = { x: side * Math.sqrt(1 - 0.7 * height ** 2), y: height * radius };
      const onclick = () => address.go(address.ofPartner(partner));
      drawing.addProtein(partner, { classes: `${kind} ${side < 0 ? "left" : "right"}`, place, onclick });
      drawing.addPair(gene, partner, { classes: kind, onclick });
    }
  }
  drawing.layOutAsPlaced();
}
