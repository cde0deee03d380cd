// The parts that every report is built from. Users' text reaches the page as text nodes only, never as markup.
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

  /** Java writes a missing number as "NaN". */
  format(cell) {
    if (typeof cell !== "number") return cell === "NaN" ? "" : cell;
    return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(4)));
  },

  axis(name, options = {}) {
    return { name, nameLocation: "middle", nameGap: 42, ...options };
  },

  chart(parent, height, option) {
    const box = page.add(parent, "div", { className: "chart" });
    box.style.height = `${height}px`;
    const chart = echarts.init(box, null, { renderer: "svg" });
    const grid = { left: 36, right: 40, top: 44, bottom: 36, containLabel: true };
    const tooltip = { renderMode: "richText", confine: true, valueFormatter: page.format, ...option.tooltip };
    chart.setOption({ animation: false, color: page.colours, grid, ...option, tooltip });
    new ResizeObserver(() => chart.resize()).observe(box);
    return chart;
  },

  /** `cell(row, column)` gives the text and a shade from 0 to 1, or nothing. */
  heatMap(parent, rows, columns, cell) {
    const cells = rows.flatMap((_, y) => columns.map((_, x) => ({ x, y, ...cell(y, x) })));
    const crowded = columns.length > 8;
    page.chart(parent, (crowded ? 90 : 50) + 26 * rows.length, {
      grid: { left: 8, right: 40, top: 8, bottom: 8, containLabel: true },
      xAxis: { type: "category", data: columns, position: "top", axisLabel: { interval: 0, rotate: crowded ? 40 : 0 } },
      yAxis: { type: "category", data: rows, inverse: true, axisLabel: { interval: 0 } },
      visualMap: { show: false, min: 0, max: 1, inRange: { color: ["#f7fafd", "#5fa8dc"] } },
      tooltip: { formatter: ({ data }) => `${rows[data.value[1]]}, ${columns[data.value[0]]}: ${data.text}` },
      series: {
        type: "heatmap",
        data: cells.filter(({ text }) => text).map(({ x, y, text, shade }) => ({ value: [x, y, shade], text })),
        label: { show: true, color: "#1d2733", fontSize: crowded ? 10 : 12, formatter: ({ data }) => data.text },
        itemStyle: { borderColor: "#fff", borderWidth: 1 },
      },
    });
  },

  /** A click on a heading sorts by it. Returns a function that keeps the rows with some text. */
  table(parent, columns, rows) {
    const table = page.add(page.add(parent, "div", { className: "scroll" }), "table");
    const head = page.add(page.add(table, "thead"), "tr");
    const body = page.add(table, "tbody");
    const kinds = columns.map((_, i) => (rows.some((row) => typeof row[i] === "number") ? "number" : "text"));
    const lines = rows.map((cells) => {
      const line = page.add(body, "tr");
      for (const [i, cell] of cells.entries())
        page.add(line, "td", { textContent: page.format(cell), className: kinds[i] });
      return { cells, line, words: cells.map(page.format).join("\n").toLowerCase() };
    });
    const alphabet = new Intl.Collator("en", { numeric: true });
    const size = (cell) => (typeof cell === "number" ? cell : -Number.MAX_VALUE);
    for (const [i, label] of columns.entries()) {
      const heading = page.add(head, "th", { className: kinds[i] });
      const compare = kinds[i] === "number" ? (a, b) => size(a) - size(b) : alphabet.compare;
      page.add(heading, "button", { textContent: label }).onclick = () => {
        const sign = heading.ariaSort === "ascending" ? -1 : 1;
        for (const other of head.children) other.ariaSort = null;
        heading.ariaSort = sign > 0 ? "ascending" : "descending";
        body.replaceChildren(
          ...lines.toSorted((a, b) => sign * compare(a.cells[i], b.cells[i])).map(({ line }) => line),
        );
      };
    }
    return (text) => {
      for (const { line, words } of lines) line.hidden = !words.includes(text.trim().toLowerCase());
    };
  },
};
