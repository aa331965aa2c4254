import { useState } from "preact/hooks";
import { moverOf } from "../lib/positions";
import type { Side } from "../lib/types";
import { t as common } from "../texts";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { mayClaim, offerToAnswer } from "./news";
import type { Action, OfferKind, Room } from "./rooms";
import { roomReviewLink } from "./seats";
import { t } from "./texts";

interface Props {
  room: Room;
  you: Side;
  secret?: string;
  act(action: Action): void;
}

export function ReviewButton({ room, secret }: { room: Room; secret?: string }) {
  const { position, you } = room;
  if (room.status !== "over" || position.moves.length === 0) return null;
  return (
    <Button icon="review" look="accent" href={roomReviewLink(room, secret, position.pos, you)}>
      {common("play.review")}
    </Button>
  );
}

/** These buttons change under the pointer, so the second half of a double click would undo the first. */
const dropSecondClick = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();

/** What a seated player can do besides moving. An offer that is waiting for an answer takes the buttons' place. */
export function Actions({ room, you, secret, act }: Props) {
  const { offers = [], position } = room;
  const offer = offerToAnswer(room);
  const [resigning, setResigning] = useState(false);

  function offerButton(kind: OfferKind, icon: "undo" | "draw" | "swap", unavailable = false) {
    const made = offers.some((open) => open.kind === kind && open.side === you);
    return (
      <Button
        key={kind}
        icon={made ? "close" : icon}
        look={kind === "rematch" && !made ? "primary" : ""}
        unavailable={unavailable}
        onClick={() => act({ action: made ? "withdraw" : "offer", offer: kind })}
      >
        {t(made ? "offer.withdraw" : `offer.${kind}`)}
      </Button>
    );
  }

  const claimButton = mayClaim(room) && (
    <Button icon="flag" look="primary" onClick={() => act({ action: "claim" })}>
      {t("claim")}
    </Button>
  );

  if (offer) {
    return (
      <div class="toolbar" onClickCapture={dropSecondClick} key={offer.kind}>
        {claimButton}
        <Button
          icon="check"
          look={claimButton ? "" : "primary"}
          onClick={() => act({ action: "accept", offer: offer.kind })}
        >
          {t(`offer.${offer.kind}.accept`)}
        </Button>
        <Button icon="close" onClick={() => act({ action: "decline", offer: offer.kind })}>
          {t("offer.decline")}
        </Button>
        <ReviewButton room={room} secret={secret} />
      </div>
    );
  }
  if (room.status === "over") {
    return (
      <div class="toolbar" onClickCapture={dropSecondClick} key="over">
        {offerButton("rematch", "swap")}
        <ReviewButton room={room} secret={secret} />
      </div>
    );
  }
  const hasMoved = position.moves.some((_, index) => moverOf(position, index) === you);
  return (
    <div class="toolbar" onClickCapture={dropSecondClick} key="playing">
      {claimButton}
      {offerButton("takeback", "undo", !hasMoved)}
      {offerButton("draw", "draw")}
      {!claimButton && (
        <Button icon="flag" onClick={() => setResigning(true)}>
          {t("resign")}
        </Button>
      )}
      {resigning && (
        <Confirm
          title={t("resign.title")}
          action={t("resign")}
          onConfirm={() => act({ action: "resign" })}
          onClose={() => setResigning(false)}
        >
          {t("resign.text")}
        </Confirm>
      )}
    </div>
  );
}
