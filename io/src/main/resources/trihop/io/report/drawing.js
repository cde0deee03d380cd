// Networks, drawn by Cytoscape.js. A protein is `{ protein, label, degree }`, as in the server's tables.
const KINDS = { predicted: page.colours[1], known: page.colours[0], chosen: "#1d2733" };
const MARGIN = 14;
const LABEL_WIDTH = 120;
const FORCES = { nodeRepulsion: 150_000, idealEdgeLength: 60, edgeElasticity: 100, gravity: 20, numIter: 400 };
const STYLE = Object.entries({
  node: {
    width: "data(size)",
    height: "data(size)",
    label: "data(text)",
    color: KINDS.chosen,
    "background-color": "#8797a8",
    "font-family": "system-ui, sans-serif",
    "font-size": 12,
    "text-max-width": LABEL_WIDTH,
    "text-wrap": "ellipsis",
    "text-outline-color": "#fff",
    "text-outline-width": 2,
    "text-margin-y": -2,
    "text-events": "yes",
    "z-index": 1,
  },
  "node.unlabelled": { "text-opacity": 0, "text-events": "no", "z-index": 0 },
  "node.left": { "text-halign": "left", "text-valign": "center", "text-margin-x": -4, "text-margin-y": 0 },
  "node.right": { "text-halign": "right", "text-valign": "center", "text-margin-x": 4, "text-margin-y": 0 },
  "node.predicted": { "background-color": KINDS.predicted },
  "node.known": { "background-color": KINDS.known },
  "node.chosen": { "background-color": KINDS.chosen, "font-size": 15, "font-weight": "bold", width: 24, height: 24 },
  "node.heading": {
    "background-opacity": 0,
    "font-size": 13,
    "font-weight": "bold",
    "text-wrap": "none",
    events: "no",
  },
  "node.heading.predicted": { color: KINDS.predicted },
  "node.heading.known": { color: KINDS.known },
  edge: { width: "data(width)", "line-color": KINDS.known, "line-opacity": 0.4, "curve-style": "straight" },
  "edge.predicted": { "line-color": KINDS.predicted, "line-opacity": 0.75, "line-style": "dashed", "z-index": 1 },
  ".faded": { opacity: 0.15 },
  ".hidden": { display: "none" },
}).map(([selector, style]) => ({ selector, style }));

/** What a protein is called in tables and drawings. */
export const shown = ({ protein, label }) => label || protein;

export const describe = ({ protein, label, degree }) =>
  `${label && label !== protein ? `${protein}, ` : ""}${page.count(degree, "known partner")}`;

export class Drawing {
  static #all = new Set();
  #box;
  #graph;
  #nodes = new Map();
  #added = 0;

  /** Adds an empty drawing, and after it a button that saves the picture under this name. */
  constructor(parent, description, fileName) {
    Drawing.#destroyRemoved();
    Drawing.#all.add(this);
    this.#box = page.add(parent, "div", { className: "drawing", role: "img", ariaLabel: description });
    this.#graph = cytoscape({ container: this.#box, style: STYLE, autounselectify: true, boxSelectionEnabled: false });
    // Cytoscape.js remembers where the box is, and late content may have moved it.
    this.#box.onpointerenter = () => this.#graph.resize();
    this.#graph.on("mouseover", "node, edge", ({ target }) => this.#point(target));
    this.#graph.on("mouseout", "node, edge", () => this.#point(null));
    page.button(parent, "Download the picture", () =>
      page.save(this.#graph.png({ output: "blob", full: true, maxWidth: 3000, maxHeight: 3000, bg: "#fff" }), fileName),
    );
  }

  /** `classes` are those of STYLE. A `place` has x from -1 to 1, and y in pixels. */
  addProtein(protein, { classes, place, onclick } = {}) {
    const size = 7 + Math.min(9, Math.sqrt(protein.degree) / 2);
    const hint = `${shown(protein)}: ${describe(protein)}`;
    const node = this.#add({ text: shown(protein), size, place, hint }, classes, onclick);
    this.#nodes.set(protein.protein, node);
  }

  /** Words that belong in the saved picture too. */
  addHeading(text, classes, place) {
    this.#add({ text, size: 1, place }, `heading ${classes}`);
  }

  /** Leaves out a self-loop, and a pair that is already drawn. */
  addPair(a, b, { classes, width = 1.3, onclick } = {}) {
    const [source, target] = [a, b].map(({ protein }) => this.#nodes.get(protein));
    if (source.same(target) || source.edgesWith(target).nonempty()) return;
    this.#add({ source: source.id(), target: target.id(), width }, classes, onclick);
  }

  showKnownPairs(visible) {
    this.#graph.edges(".known").toggleClass("hidden", !visible);
  }

  /** Puts everything at its place. The wheel and the finger go on scrolling the page. */
  layOutAsPlaced() {
    const nodes = this.#graph.nodes();
    const heights = nodes.map((node) => node.data("place").y);
    this.#box.style.height = `${Math.max(...heights) - Math.min(...heights) + 4 * MARGIN}px`;
    this.#graph.maxZoom(1).userZoomingEnabled(false).userPanningEnabled(false);
    this.#fitOnResize(() => {
      const reach = Math.max(LABEL_WIDTH, this.#box.clientWidth / 2 - LABEL_WIDTH);
      nodes.positions((node) => ({ x: node.data("place").x * reach, y: node.data("place").y }));
    });
  }

  /** Lets the visible pairs pull their proteins together. Starting from a circle gives the same picture each time. */
  layOutByForces() {
    this.#box.style.height = "min(900px, 90vh)";
    // The layout packs separate parts to the shape of the box.
    const visible = this.#graph.resize().elements().not(".hidden");
    visible.layout({ name: "circle", fit: false, boundingBox: { x1: 0, y1: 0, w: 1000, h: 800 } }).run();
    visible.layout({ name: "cose", animate: false, fit: false, ...FORCES }).run();
    let pending;
    this.#graph.maxZoom(4).on("zoom", () => {
      clearTimeout(pending);
      pending = setTimeout(() => this.#keepLegible(), 50);
    });
    this.#fitOnResize();
  }

  /** Keeps words, dots and lines at their size on the screen. Where labels collide, the protein with more pairs wins. */
  #keepLegible() {
    const scale = 1 / Math.min(1, this.#graph.zoom());
    this.#graph.batch(() => {
      for (const edge of this.#graph.edges()) edge.style("width", edge.data("width") * Math.sqrt(scale));
      for (const node of this.#graph.nodes()) {
        const size = node.data("size") * Math.sqrt(scale);
        node.style({ width: size, height: size, "font-size": 11 * scale, "text-max-width": LABEL_WIDTH * scale });
      }
    });
    const taken = [];
    for (const node of this.#graph.nodes().sort((a, b) => b.degree() - a.degree())) {
      const box = node.boundingBox({ includeNodes: false, includeOverlays: false });
      const collides = taken.some(({ x1, x2, y1, y2 }) => x1 < box.x2 && box.x1 < x2 && y1 < box.y2 && box.y1 < y2);
      node.toggleClass("unlabelled", collides);
      if (!collides) taken.push(box);
    }
  }

  #add(data, classes, onclick) {
    const id = String(this.#added++);
    const element = this.#graph.add({ data: { id, ...data, isLink: Boolean(onclick) }, classes });
    return onclick ? element.on("tap", onclick) : element;
  }

  /** Dims all but the element under the pointer and its neighbours. */
  #point(element) {
    this.#box.title = element?.data("hint") ?? "";
    this.#box.style.cursor = element?.data("isLink") ? "pointer" : "";
    this.#graph.elements().removeClass("faded");
    if (element?.isNode()) this.#graph.elements().not(element.closedNeighborhood()).not(".heading").addClass("faded");
  }

  #fitOnResize(arrange) {
    new ResizeObserver(() => {
      if (!this.#box.clientWidth) return;
      arrange?.();
      this.#graph.resize().fit(MARGIN);
    }).observe(this.#box);
  }

  /** Cytoscape.js keeps redrawing a graph until it is destroyed, even one that has left the page. */
  static #destroyRemoved() {
    for (const drawing of Drawing.#all) {
      if (!drawing.#box.isConnected) {
        drawing.#graph.destroy();
        Drawing.#all.delete(drawing);
      }
    }
  }
}
