import { Icon } from "../../../art/icons";
import { t } from "../../../device/language";
import type { Beat, Frame, GameSetup } from "../../../table/game";
import { nameOf } from "../../../table/players";
import { lineName, tileName } from "../model/labels";
import type { PeekAndPush } from "../model/types";
import type { Declare, Peek } from "../model/wire";

type Beats = Beat<PeekAndPush>[];

export function beats({ event }: Frame<PeekAndPush>, { players }: GameSetup<PeekAndPush>): Beats {
  const name = nameOf(players, event.actor);
  switch (event.kind) {
    case "deal":
      return [{ step: { is: "deal" }, lasts: 70 }];
    case "first": {
      const announce = t("push.starts", { name: nameOf(players, event.seat) });
      return [{ step: { is: "first" }, lasts: 500, sound: "chime", announce }];
    }
    case "peek":
      return peek(event, name);
    case "push": {
      const pushed = t(`push.pushed-${event.direction}`, { name, line: lineName(event.line) });
      const landed = t(event.face_up ? "push.lands-up" : "push.lands-down", {
        tile: tileName(event.tile),
        cell: event.cells[0]?.toUpperCase() ?? "",
      });
      return [
        { step: { is: "slide" }, lasts: 600, sound: "slide", announce: pushed },
        { step: { is: "fly" }, lasts: 800, sound: "flip", announce: landed },
      ];
    }
    case "declare":
      return declare(event, name);
  }
}

function peek({ cell, secret }: Peek, name: string): Beats {
  const where = cell.toUpperCase();
  if (!secret) {
    const announce = t("push.peeked", { name, cell: where });
    return [{ step: { is: "peeked-at", cell }, lasts: 800, sound: "flip", announce }];
  }
  return [
    {
      step: { is: "peek", cell },
      lasts: "until-tapped",
      secret: true,
      sound: "flip",
      announce: t("push.you-see", { cell: where, tile: tileName(secret.tile) }),
      prompt: { picture: <Icon name="eye" />, text: t("push.remember") },
    },
    { step: { is: "put-back", cell }, lasts: 250, sound: "drop" },
  ];
}

function declare({ line, pattern, tiles, right }: Declare, name: string): Beats {
  const claim = pattern
    ? t("push.declared-pattern", { name, line: lineName(line), pattern: t(`push.${pattern}`) })
    : t("push.declared", { name, line: lineName(line) });
  return [
    { step: { is: "turn-over", count: 0 }, lasts: 800, sound: "shimmer", announce: claim },
    ...tiles.map(
      (tile, index): Beat<PeekAndPush> => ({
        step: { is: "turn-over", count: index + 1 },
        lasts: 750,
        sound: "flip",
        announce: tileName(tile),
      }),
    ),
    { step: { is: "verdict", right }, lasts: 800, sound: right ? "collect" : "miss" },
  ];
}
