// The server's gRPC methods, as JSON.

const outage = document.querySelector("#outage");

export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function call(method, request = {}) {
  let response, body;
  try {
    const options = { method: "POST", body: JSON.stringify(request) };
    response = await fetch(`api/${method}`, { ...options, signal: AbortSignal.timeout(8000) });
    body = await response.json();
  } catch {
    response = { status: 503 };
    body = { error: "it does not answer" };
  }
  if (response.status === 401) location.reload();
  outage.hidden = response.status !== 503;
  if (!outage.hidden) {
    outage.textContent = `The server is not available: ${body.error}. What you see may be out of date.`;
  }
  if (!response.ok) throw new ApiError(body.error, response.status);
  return body;
}

export const file = (method, request) => `api/${method}?${new URLSearchParams(request)}`;

// Repeats until `signal` aborts. A turn waits for the last, so a slow browser just asks less.
export async function every(seconds, signal, work) {
  while (!signal.aborted) {
    try {
      if (!document.hidden) await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}

export const session = { caller: null, tiles: "" };
