// Charts, drawn by ECharts.
export const charts = {
  axis(name, options = {}) {
    return { name, nameLocation: "middle", nameGap: 42, ...options };
  },

  draw(parent, height, option) {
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
    charts.draw(parent, (crowded ? 90 : 50) + 26 * rows.length, {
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
};
