import { t } from "../messages";
import { addressOf } from "../router";
import type { Table } from "../wire";
import { Reachable } from "./reachable";
import { Share } from "./share";

/** The ways to a table: a QR code, a link and, while a seat is open, a short code. */
export function Invitation({ table: { id, code } }: { table: Table }) {
  return (
    <Reachable>
      {(root) => (
        <>
          <Share address={addressOf({ page: "table", id }, root)} />
          {code && (
            <p class="short-code">
              {t("invite.code", { address: root.replace(/^http:\/\/|\/$/g, "") })} <b>{code}</b>
            </p>
          )}
        </>
      )}
    </Reachable>
  );
}
