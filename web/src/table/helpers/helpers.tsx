import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../device/language";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTableContext } from "../context";
import type { TableState } from "../director";

export function canUseHelper({ players, turn, legal }: TableState, helper: string): boolean {
  return legal.length > 0 && turn !== null && Boolean(players[turn]?.helpers.includes(helper));
}

/** A helper's answer for the seat that is to move at this screen, if that seat has the helper. */
export function useHelper<T>(name: string): T | null {
  const { state } = useTableContext();
  const [known, setKnown] = useState<{ version: number; answer: T } | null>(null);
  const { version } = state;
  const wanted = canUseHelper(state, name);
  useEffect(() => {
    if (!wanted) return;
    state.helper(name).then((answer) => setKnown({ version, answer: answer as T }));
  }, [wanted, version]);
  return wanted && known?.version === version ? known.answer : null;
}

interface NotebookProps<T> {
  /** Whether the others at a shared screen must look away. */
  isSecret(notes: T): boolean;
  children(notes: T): ComponentChildren;
}

/** The button that opens the notebook, for a seat that has one. */
export function Notebook<T>({ isSecret, children }: NotebookProps<T>) {
  const { state } = useTableContext();
  const notes = useHelper<T>("notebook");
  const [open, setOpen] = useState<{ notes: T; close(): void } | null>(null);

  const show = (shown: T) =>
    new Promise<void>((closed) => setOpen({ notes: shown, close: closed })).then(() =>
      setOpen(null),
    );
  const label = t("helper.notebook");
  const keepsPlace = state.mine.some((seat) => state.players[seat]?.helpers.includes("notebook"));
  return (
    <>
      {notes && (
        <Button
          look="round"
          icon="notebook"
          label={label}
          onClick={() => (isSecret(notes) ? state.inPrivate(() => show(notes)) : show(notes))}
        />
      )}
      {!notes && keepsPlace && <span class="button round" style={{ visibility: "hidden" }} />}
      {open && (
        <Dialog title={label} onClose={open.close}>
          {children(open.notes)}
        </Dialog>
      )}
    </>
  );
}
