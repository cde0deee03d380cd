// Shows the view that the address names, and turns the controls' changes into addresses.
const OPEN_ANOTHER = "open";
const LIST_LENGTHS = [10, 20, 50, 100, 500];
const [loading, subject, predicted, known, overview, evidence] = [
  "loading",
  "subject",
  "predicted",
  "known",
  "overview",
  "evidence",
].map((id) => new Panel(id));
let networks = [];
let methods = [];

/** Undefined while the form for files is to be shown. */
function currentNetwork() {
  const { network } = address.read();
  return network ? networks.find(({ id }) => id === network) : networks[0];
}

function showControls(network, { gene, method, top }) {
  const options = networks.map(({ id, name }) => new Option(name, id));
  byId("network").replaceChildren(...options, new Option("Open a file…", OPEN_ANOTHER));
  byId("network").value = network?.id ?? OPEN_ANOTHER;
  byId("method").value = method;
  byId("top").value = top;
  byId("upload").hidden = Boolean(network);
  for (const control of [...byId("search").elements, byId("method"), byId("top")]) control.disabled = !network;
  if (network && !gene) moveFocus(byId("gene"));
}

const markedPair = () => document.querySelector(".pair-link[aria-current=true]");

/** Marks the row of the pair whose evidence is shown. */
function markPair() {
  for (const link of document.querySelectorAll(".pair-link")) link.ariaCurrent = link.hash === address.link({});
}

async function showView() {
  const view = address.read();
  const link = address.link({});
  const network = currentNetwork();
  const isSuperseded = () => address.link({}) !== link;
  showControls(network, view);

  // A panel's links hold the method and the list's length, so it is filled again when those change.
  const ofGene = [network?.id, view.gene];
  const ofList = [...ofGene, view.method, view.top];
  const ofPair = [...ofList, view.partner];
  for (const panel of [predicted, known, overview]) panel.clearUnless(ofList);
  if (!view.partner && evidence.element.contains(document.activeElement)) moveFocus(markedPair());
  evidence.clearUnless(ofPair);
  if (!network) return subject.clear();
  const gene = await (view.gene
    ? subject.show(ofGene, (task) => showGene(task, network, view.gene))
    : subject.show(ofList, (task) => showWelcome(task, network)));
  if (isSuperseded()) return;
  document.title = `${gene ? shown(gene) : network.name} · trihop`;
  if (!gene) return;

  byId("overview").hidden = Boolean(view.partner);
  known.show(ofList, (task) => showKnown(task, network, gene));
  if (view.partner)
    evidence.show(ofPair, (task) => showEvidence(task, network, gene, view.partner, view.method, methods));
  markPair();
  const partners = await predicted.show(ofList, (task) => showPredicted(task, network, gene, view.method, view.top));
  if (isSuperseded() || !partners) return;
  markPair();
  overview.show(ofList, (task) => showOverview(task, gene, view.method, partners));
}

function openFiles(event) {
  event.preventDefault();
  const body = new FormData();
  for (const { name, files } of byId("upload").querySelectorAll("input")) if (files.length) body.append(name, files[0]);
  loading.clear();
  loading.show("files", async (task) => {
    const network = await task.ask("networks", {}, { body, doing: "Reading the files" });
    networks = await task.ask("networks", {});
    byId("upload").reset();
    address.go(address.link({ network: network.id, gene: "", partner: "" }));
  });
}

/** A click anywhere in a partner's row opens its evidence. */
byId("lists").onclick = ({ target }) => {
  if (!target.closest("a")) target.closest("tr")?.querySelector(".pair-link")?.click();
};
byId("evidence").onkeydown = ({ key }) => {
  if (key === "Escape") address.go(address.link({ partner: "" }));
};
byId("top").append(...LIST_LENGTHS.map((length) => new Option(length, length)));
byId("upload").onsubmit = openFiles;
byId("network").onchange = ({ target }) => {
  loading.clear();
  address.go(address.link({ network: target.value, gene: "", partner: "" }));
};
for (const id of ["method", "top"])
  byId(id).onchange = ({ target }) => address.go(address.link({ [id]: target.value }));
suggestGenes(
  byId("search"),
  () => currentNetwork().id,
  (protein) => address.go(address.ofGene({ protein })),
);

loading.show("start", async (task) => {
  [networks, methods] = await Promise.all([task.ask("networks", {}), task.rows("methods", {})]);
  const usable = methods.filter(({ needs }) => !needs);
  byId("method").append(...usable.map(({ method, summary }) => new Option(`${method}: ${summary}`, method)));
  addEventListener("hashchange", showView);
  showView();
});
