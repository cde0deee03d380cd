// The parts that every page is built from. Users' text reaches the page as text nodes only, never as markup.
export const page = {
  data: JSON.parse(document.getElementById("data").textContent),
  main: document.querySelector("main"),
  colours: [
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#cc79a7",
    "#e69f00",
    "#56b4e9",
    "#6a3d9a",
    "#333333",
    "#8c564b",
    "#a3a319",
  ],

  add(parent, tag, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  },

  title(text, note) {
    document.title = text;
    page.add(page.main, "h1", { textContent: text });
    page.add(page.main, "p", { textContent: note });
  },

  section(parent, title, note) {
    const section = page.add(parent, "section");
    page.add(section, "h3", { textContent: title });
    page.add(section, "p", { textContent: note });
    return section;
  },

  /** A missing number is "NaN" in a report's data, and null in the server's. */
  format(cell) {
    if (typeof cell !== "number") return cell === "NaN" ? "" : (cell ?? "");
    return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(4)));
  },

  /** As in "1,200 pairs". */
  count(number, noun) {
    return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
  },

  button(parent, text, onclick) {
    return page.add(parent, "button", { type: "button", textContent: text, onclick });
  },

  save(blob, name) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    // The browser reads the blob a little later.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  /**
   * A click on a heading sorts by it. A cell is a value, or `{ value, text, link }`, where the optional `text` is shown
   * in the value's place and `link` has the properties of a link. Returns a function that keeps the rows with some text.
   */
  table(parent, columns, plainRows) {
    const rows = plainRows.map((row) => row.map((cell) => (cell instanceof Object ? cell : { value: cell })));
    const textOf = (cell) => cell.text ?? page.format(cell.value);
    const table = page.add(page.add(parent, "div", { className: "scroll" }), "table");
    const head = page.add(page.add(table, "thead"), "tr");
    const body = page.add(table, "tbody");
    const kinds = columns.map((_, i) => (rows.some((row) => typeof row[i].value === "number") ? "number" : "text"));
    const lines = rows.map((cells) => {
      const line = page.add(body, "tr");
      for (const [i, cell] of cells.entries()) {
        const box = page.add(line, "td", { className: kinds[i] });
        (cell.link ? page.add(box, "a", cell.link) : box).textContent = textOf(cell);
      }
      return { cells, line, words: cells.map(textOf).join("\n").toLowerCase() };
    });
    const alphabet = new Intl.Collator("en", { numeric: true });
    const size = (value) => (typeof value === "number" ? value : -Number.MAX_VALUE);
    for (const [i, label] of columns.entries()) {
      const heading = page.add(head, label ? "th" : "td", { className: kinds[i] });
      const compare = kinds[i] === "number" ? (a, b) => size(a) - size(b) : alphabet.compare;
      if (!label) continue;
      page.button(heading, label, () => {
        const sign = heading.ariaSort === "ascending" ? -1 : 1;
        for (const other of head.children) other.ariaSort = null;
        heading.ariaSort = sign > 0 ? "ascending" : "descending";
        const sorted = lines.toSorted((a, b) => sign * compare(a.cells[i].value, b.cells[i].value));
        body.replaceChildren(...sorted.map(({ line }) => line));
      });
    }
    return (text) => {
      for (const { line, words } of lines) line.hidden = !words.includes(text.trim().toLowerCase());
    };
  },
};
