import type { Backend } from "../backend";
import { api, ROUTES } from "./routes";
import { send } from "./send";
import { TableSocket } from "./table-socket";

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
