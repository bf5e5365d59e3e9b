// Requests to the host, and the stream of updates, which is taken up again after any break.

const PROTOCOL = "1";
const SILENCE = 15000; // Three heartbeats.
const SEND_PATIENCE = 20000;

/** The host has answered, and says no. */
export class Refusal extends Error {
  /** @param {{refused: string, message: string}} answer */
  constructor({ refused, message }) {
    super(message);
    this.code = refused;
  }
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Link {
  /** @param {string} token The invitation's key, or the guest's secret. */
  constructor(token) {
    this.token = token;
    this.closed = false;
    this.stream = new AbortController();
  }

  /**
   * @param {string} path
   * @param {object} [body]
   * @param {AbortSignal} [signal]
   */
  async request(path, body, signal) {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { Authorization: `Bearer ${this.token}`, "Cardsuite-Protocol": PROTOCOL },
      signal,
    });
    if (!response.ok) throw new Refusal(await response.json());
    return response;
  }

  /**
   * Ask until the host answers, or `patience` runs out.
   * @param {string} path
   * @param {object} [body]
   */
  async insist(path, body, patience = Infinity) {
    const end = Date.now() + patience;
    for (;;) {
      try {
        return await this.request(path, body, body && AbortSignal.timeout(5000));
      } catch (error) {
        const lasting = error instanceof Refusal && error.code !== "rate";
        if (lasting || Date.now() > end) throw error;
      }
      await sleep(700);
    }
  }

  /** One whose answer was lost is refused when it comes again. @param {object} message */
  async send(message) {
    try {
      await this.insist("/send", message, SEND_PATIENCE);
    } catch (error) {
      if (!(error instanceof Refusal && ["late", "repeated"].includes(error.code))) throw error;
    }
  }

  /**
   * It ends when the link is closed, and throws a Refusal if the guest has no place any more.
   * @param {(update: Update) => void} onUpdate
   * @param {() => void} onLost
   */
  async follow(onUpdate, onLost) {
    // A phone that wakes, or changes network, may hold a stream that is dead.
    const renew = () => document.hidden || this.stream.abort();
    document.addEventListener("visibilitychange", renew);
    addEventListener("online", renew);
    for (let failures = 0; !this.closed; failures++) {
      try {
        for await (const update of this.updates()) {
          failures = 0;
          onUpdate(update);
        }
      } catch (error) {
        if (error instanceof Refusal && error.code !== "rate" && !this.closed) throw error;
      }
      if (failures && !this.closed) onLost();
      await sleep(Math.min(100 * 2 ** failures, 1000));
    }
  }

  close() {
    this.closed = true;
    this.stream.abort();
  }

  /** Server-sent events, read by hand since an EventSource cannot send the secret in a header. */
  async *updates() {
    const stream = (this.stream = new AbortController());
    let watchdog = setTimeout(() => stream.abort(), SILENCE);
    try {
      const reader = (await this.request("/frames", undefined, stream.signal)).body?.getReader();
      const decoder = new TextDecoder();
      for (let unread = "", part; (part = (await reader?.read())?.value); ) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => stream.abort(), SILENCE);
        const lines = (unread + decoder.decode(part, { stream: true })).split("\n");
        unread = lines.pop() ?? "";
        for (const line of lines.filter((each) => each.startsWith("data: "))) {
          yield /** @type {Update} */ (JSON.parse(line.slice(6)));
        }
      }
    } finally {
      clearTimeout(watchdog);
      stream.abort();
    }
  }
}
