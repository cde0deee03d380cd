export const byId = (id) => document.getElementById(id);

/** Arrow keys change a menu at every press, so a menu keeps the focus. */
export function moveFocus(element) {
  if (!document.activeElement.matches("select")) element?.focus();
}

/** A part of the page that shows the answer to one question, with its progress, messages and errors. */
export class Panel {
  #controller = new AbortController();
  #question;
  #answer;

  constructor(id) {
    this.element = byId(id);
  }

  /** Aborts the requests under way, so that their answers are never shown. */
  clear() {
    this.#controller.abort();
    this.#question = undefined;
    this.element.replaceChildren();
  }

  clearUnless(question) {
    if (JSON.stringify(question) !== this.#question) this.clear();
  }

  /**
   * Replaces the content with what `fill(task)` adds, unless this question is already shown or under way. Resolves to
   * what `fill` returns, or to undefined if that failed or was superseded.
   */
  show(question, fill) {
    this.clearUnless(question);
    if (this.#question === undefined) {
      this.#question = JSON.stringify(question);
      this.#controller = new AbortController();
      const task = new Task(this.element, this.#controller.signal);
      this.#answer = task.attempt(fill, () => {
        this.#question = undefined;
      });
    }
    return this.#answer;
  }
}

/** The filling of a panel. */
class Task {
  #signal;
  #told = new Set();

  constructor(element, signal) {
    this.#signal = signal;
    this.head = page.add(element, "div");
    this.status = page.add(element, "div", { className: "status", role: "status" });
    this.body = page.add(element, "div");
  }

  async attempt(work, onFailure) {
    try {
      return await work(this);
    } catch (error) {
      if (this.#signal.aborted) return;
      onFailure?.();
      this.fail(error.message);
      if (!(error instanceof ServerError)) throw error;
    }
  }

  fail(message) {
    this.status.querySelector(".error")?.remove();
    page.add(this.status, "p", { className: "error", role: "alert", textContent: message });
  }

  /** The rows of a command's table. */
  rows(command, parameters, doing) {
    return this.ask(command, { ...parameters, to: "json" }, { doing });
  }

  /** Shows the server's progress while it works, and then its warnings and notes. */
  async ask(path, parameters, { doing = "Waiting for the server", ...options } = {}) {
    const line = page.add(this.status, "label", { className: "progress" });
    const words = page.add(line, "span", { textContent: `${doing}…` });
    const bar = page.add(line, "progress");
    const onProgress = ({ stage, done, total }) => {
      if (!total) return;
      words.textContent = `${stage}: ${Math.floor((100 * done) / total)}%`;
      bar.value = done / total;
    };
    const onMessages = (warnings, notes) => {
      for (const warning of warnings) this.#tell("warning", `Warning: ${warning}`);
      for (const note of notes) this.#tell("note", note);
    };
    try {
      return await request(path, parameters, { ...options, signal: this.#signal, onProgress, onMessages });
    } finally {
      line.remove();
    }
  }

  /** A button that saves a command's table as the server writes it, and only if all of it came. */
  addDownload(parent, command, parameters, fileName) {
    const save = async () =>
      page.save(await this.ask(command, { ...parameters, to: "csv" }, { read: "blob" }), fileName);
    page.button(parent, "Download the rows", () => this.attempt(save));
  }

  #tell(className, textContent) {
    if (!this.#told.has(textContent)) page.add(this.status, "p", { className, textContent });
    this.#told.add(textContent);
  }
}
