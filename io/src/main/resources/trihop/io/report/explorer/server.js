// Requests to the server that sent this page.
const TOKEN = new URLSearchParams(location.search).get("token");
const POLL_MILLISECONDS = 250;
const RESTART = "Run “trihop serve” again, and open the address that it prints.";

/** `status` is that of HTTP, or 0 if no whole answer came. */
export class ServerError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The server's messages have no capital and no full stop. A capital could change a file's name, so few get one. */
export const sentence = (text) =>
  `${text.replace(/^(the|no|for|found|unknown) /, (word) => word[0].toUpperCase() + word.slice(1))}.`;

/** An array among the parameters repeats its parameter. */
function send(path, parameters, { headers, ...options }) {
  const pairs = Object.entries(parameters).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  return fetch(`/v1/${path}?${new URLSearchParams(pairs)}`, {
    ...options,
    cache: "no-store",
    headers: { ...headers, Authorization: `Bearer ${TOKEN}` },
  });
}

/** Reports a job's progress until the function that this returns is called. */
function watch(job, onProgress) {
  const stop = new AbortController();
  const poll = async () => {
    try {
      const response = await send(`jobs/${job}`, {}, { signal: stop.signal });
      if (response.ok) onProgress(await response.json());
      setTimeout(poll, POLL_MILLISECONDS);
    } catch {
      // The job has ended, or its own request reports the failure.
    }
  };
  setTimeout(poll, POLL_MILLISECONDS);
  return () => stop.abort();
}

/**
 * The whole body of an answer, as `response[read]()` gives it. Once `signal` is aborted this throws, and calls neither
 * `onProgress` nor `onMessages`.
 */
export async function request(path, parameters, { read = "json", body, signal, onProgress, onMessages }) {
  const job = crypto.randomUUID();
  const stopWatching = onProgress && watch(job, onProgress);
  try {
    const method = body ? "POST" : "GET";
    const response = await send(path, parameters, { method, body, signal, headers: { "Trihop-Job": job } });
    const content = await response[response.ok ? read : "json"]();
    signal.throwIfAborted();
    const listed = (header) => JSON.parse(response.headers.get(header) ?? "[]").map(sentence);
    onMessages?.(listed("Trihop-Warnings"), listed("Trihop-Notes"));
    if (response.ok) return content;
    const message = response.status === 401 ? `This address is out of date. ${RESTART}` : sentence(content.error);
    throw new ServerError(response.status, message);
  } catch (error) {
    if (signal.aborted || error instanceof ServerError) throw error;
    throw new ServerError(0, `The trihop server has stopped, or its answer was cut off. ${RESTART}`);
  } finally {
    stopWatching?.();
  }
}
