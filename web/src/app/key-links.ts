/** `/t/ID#key=KEY` brings a seat to this device, at the present moment. */

import { backend, Refused } from "../backend";
import { takeFromFragment } from "../device/address";
import { fields, listOf, text } from "../device/decoders";
import { readStored, writeStored } from "../device/storage";
import { Store } from "../device/store";
import { routeOf } from "../ui/routes";
import { savedTable, saveTable } from "./saved-tables";

const offers = () => readStored("offered-keys", listOf(fields({ id: text, key: text }))) ?? [];

/** Rises with each link that is opened on a page that is already there. */
export const keyLinksOpened = new Store(0);

/** Store the key in an address at once, before another link can take its place. */
function storeKeyFrom(address: string): void {
  const url = new URL(address);
  const key = new URLSearchParams(url.hash.slice(1)).get("key");
  const at = routeOf(url);
  if (!key || at.page !== "table") return;
  writeStored("offered-keys", [...offers(), { id: at.id, key }]);
  if (location.href === address) takeFromFragment("key");
  keyLinksOpened.set(keyLinksOpened.value + 1);
}

storeKeyFrom(location.href);
addEventListener("hashchange", ({ newURL }) => storeKeyFrom(newURL));

/** Take the seats of the keys that came for a table. A wrong one only gives its refusal. */
export async function acceptKeys(id: string): Promise<Refused | undefined> {
  let wrongKey: Refused | undefined;
  for (const { key } of offers().filter((offer) => offer.id === id)) {
    try {
      const { game } = await backend.call("table", { table_id: id, key });
      const keys = new Set(savedTable(id)?.keys).add(key);
      saveTable(id, { game, keys: [...keys], bookmark: undefined });
    } catch (error) {
      if (!(error instanceof Refused && [401, 404].includes(error.status))) throw error;
      if (error.status === 401) wrongKey = error;
    }
    writeStored(
      "offered-keys",
      offers().filter((offer) => offer.key !== key),
    );
  }
  return wrongKey;
}
