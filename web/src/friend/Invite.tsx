import { useState } from "preact/hooks";
import { gameName } from "../board/words";
import { ApiError, apiUrl } from "../lib/api";
import { href, navigate } from "../lib/router";
import { randomId } from "../lib/storage";
import type { Side } from "../lib/types";
import { Button } from "../ui/Button";
import { Status } from "../ui/GameLayout";
import { PieceIcon } from "../ui/PieceIcon";
import { LinkBox, LoopbackNotice, SeatLinkButton } from "./Links";
import { Cover } from "./NewRoom";
import { RemoveSeat } from "./RemoveSeat";
import { type Hosting, joinRoom, type Room } from "./rooms";
import { SeatForm } from "./SeatForm";
import { dropSeat, keepSeat, roomAddress } from "./seats";
import { termsText } from "./terms";
import { t } from "./texts";

interface Props {
  room: Room;
  hosting: Hosting;
}

/** What the host sees until someone takes the other seat. */
export function Invite({ room, hosting, secret }: Props & { secret: string }) {
  const address = roomAddress(room, hosting);
  const side = room.you || 1;
  const [cancelling, setCancelling] = useState(false);
  return (
    <div class="page invite">
      <Status game={room.game} side={side} headline={t("waiting")} detail={t(`yourSide.${side}`)} waiting />
      <div class="card">
        <p>{t("invite.how")}</p>
        <LinkBox label={t("invite.link")} address={address} shareable />
        <LoopbackNotice hosting={hosting} />
        <img class="qr" src={apiUrl("qr", { text: address })} alt={t("invite.qr")} width="188" height="188" />
        <p class="muted small">
          {termsText(room)} {t("invite.later")}
        </p>
      </div>
      <SeatLinkButton room={room} hosting={hosting} secret={secret} />
      <Button icon="close" look="quiet small" onClick={() => setCancelling(true)}>
        {t("cancel")}
      </Button>
      {cancelling && (
        <RemoveSeat
          secret={secret}
          room={room}
          onClose={() => setCancelling(false)}
          onRemoved={() => navigate(href("friend", { game: room.game }), { replace: true })}
        />
      )}
    </div>
  );
}

export type Choice = "accept" | "watch";

/** What a visitor sees while the other seat is free. Only accepting takes it, so a link's preview takes nothing. */
export function Invitation({ room, hosting, onChoice }: Props & { onChoice(choice: Choice): void }) {
  const [secret] = useState(() => randomId(24));
  const [host] = useState(room.players.find(({ joined }) => joined));
  const side: Side = host?.side === 1 ? 2 : 1;

  async function accept(name: string) {
    onChoice("accept");
    // Stored first: should the answer be lost, the seat is still this browser's.
    keepSeat({ room: room.id, game: room.game, secret });
    try {
      return await joinRoom(room.id, { name, secret });
    } catch (error) {
      if (error instanceof ApiError) dropSeat(secret);
      throw error;
    }
  }

  return (
    <div class="page invite">
      <SeatForm hosting={hosting} action={t("invitation.accept")} take={accept} replace>
        <div class="invitation">
          <Cover game={room.game} />
          <h2>{t("invitation", { name: host?.name || t("friend"), game: gameName(room.game) })}</h2>
          <p>
            <PieceIcon game={room.game} side={side} /> {t(`yourSide.${side}`)}
          </p>
          <p class="muted small">{termsText(room)}</p>
        </div>
      </SeatForm>
      <Button icon="eye" look="quiet" onClick={() => onChoice("watch")}>
        {t("invitation.watch")}
      </Button>
    </div>
  );
}
