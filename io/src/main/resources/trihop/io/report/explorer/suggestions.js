const MAX_SUGGESTIONS = 8;

/** Makes a form's input a combobox of the proteins that match its text. `choose` gets a name, or the text as typed. */
export function suggestGenes(form, currentNetwork, choose) {
  const input = form.querySelector("[role=combobox]");
  const list = form.querySelector("[role=listbox]");
  let controller = new AbortController();
  let matches = [];
  let active = -1;

  function activate(index) {
    active = index;
    for (const [i, option] of [...list.children].entries()) option.ariaSelected = i === active;
    input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
  }

  function offer(proteins) {
    matches = proteins;
    list.replaceChildren();
    for (const [i, match] of matches.entries()) {
      const onclick = () => finish(match.protein);
      const option = page.add(list, "div", { id: `suggestion-${i}`, role: "option", onclick });
      page.add(option, "b", { textContent: shown(match) });
      page.add(option, "small", { textContent: describe(match) });
    }
    list.hidden = !matches.length;
    input.ariaExpanded = !list.hidden;
    activate(-1);
  }

  function close() {
    controller.abort();
    offer([]);
  }

  function finish(text) {
    close();
    input.value = "";
    if (text) choose(text);
  }

  input.oninput = () => {
    if (!input.value.trim()) return close();
    controller.abort();
    controller = new AbortController();
    activate(-1);
    const { signal } = controller;
    const parameters = { network: currentNetwork(), arg: input.value.trim(), top: MAX_SUGGESTIONS, to: "json" };
    // A failure is reported when the gene is asked for.
    request("search", parameters, { signal }).then(offer, () => signal.aborted || close());
  };
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && matches.length) {
      event.preventDefault();
      activate(active < 0 && step < 0 ? matches.length - 1 : (active + step + matches.length) % matches.length);
    } else if (event.key === "Escape") {
      close();
    }
  };
  input.onblur = close;
  // The input keeps the focus, or the list would close before the click.
  list.onmousedown = (event) => event.preventDefault();
  form.onsubmit = (event) => {
    event.preventDefault();
    finish(matches[active]?.protein ?? input.value.trim());
  };
}
