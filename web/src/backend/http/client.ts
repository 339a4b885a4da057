import { type Backend, Refused } from "../backend";
import { api, type HttpRequest, ROUTES } from "./routes";
import { TableSocket } from "./table-socket";

const GIVE_UP_AFTER_MS = 15_000;

async function send<T>({ url, key, body, isText }: HttpRequest): Promise<T> {
  const json = body && !(body instanceof Blob);
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: {
      ...(json && { "Content-Type": "application/json" }),
      ...(key && { Authorization: `Bearer ${encodeURIComponent(key)}` }),
    },
    body: json ? JSON.stringify(body) : (body as Blob | undefined),
    signal: AbortSignal.timeout(GIVE_UP_AFTER_MS),
  });
  const answer = await (response.ok && isText ? response.text() : response.json());
  if (response.ok) return answer;
  throw answer.code ? new Refused(response.status, answer.code, answer.detail) : answer;
}

/** The service on the server that this page came from. */
export const httpBackend: Backend = {
  call: (method, params) => send(ROUTES[method](params)),
  watch: (params, watcher) => new TableSocket(params, watcher),
  download: async (method, params) => ROUTES[method](params).url.href,
  capabilities: {
    network: {
      reach: () => send({ url: api`ui/reach` }),
      lan: (key) => send({ url: api`ui/lan`, key, body: {} }),
    },
  },
};
