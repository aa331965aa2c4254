import { useLayoutEffect, useState } from "preact/hooks";
import { moverOf } from "../lib/positions";
import { reviewLink } from "../lib/router";
import { otherSide } from "../lib/sides";
import type { Side } from "../lib/types";
import { t as common } from "../texts";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import type { Action, OfferKind, Room } from "./rooms";
import { t } from "./texts";
import { relativeTime, subjectOf } from "./words";

interface Props {
  room: Room;
  you: Side;
  act(action: Action): void;
}

export function ReviewButton({ room }: { room: Room }) {
  const { game, position, you } = room;
  if (room.status !== "over" || position.moves.length === 0) return null;
  return (
    <Button icon="review" look="accent" href={reviewLink(game, { pos: position.pos, side: you || undefined })}>
      {common("play.review")}
    </Button>
  );
}

/** These buttons change under the pointer, so the second half of a double click would undo the first. */
const dropSecondClick = (event: MouseEvent) => event.detail > 1 && event.stopPropagation();

/** What a seated player can do besides moving. An offer that is waiting for an answer takes the buttons' place. */
export function Actions({ room, you, act }: Props) {
  const { offer, position } = room;
  const [resigning, setResigning] = useState(false);

  function offerButton(kind: OfferKind, icon: "undo" | "draw" | "swap", unavailable = false) {
    const made = offer?.kind === kind;
    return (
      <Button
        key={kind}
        icon={made ? "close" : icon}
        look={kind === "rematch" && !made ? "primary" : ""}
        unavailable={unavailable}
        onClick={() => act({ action: made ? "decline" : "offer", offer: kind })}
      >
        {t(made ? "offer.withdraw" : `offer.${kind}`)}
      </Button>
    );
  }

  if (offer && offer.side !== you) {
    return (
      <div class="toolbar" onClickCapture={dropSecondClick} key="answer">
        <Button icon="check" look="primary" onClick={() => act({ action: "accept", offer: offer.kind })}>
          {t(`offer.${offer.kind}.accept`)}
        </Button>
        <Button icon="close" onClick={() => act({ action: "decline", offer: offer.kind })}>
          {t("offer.decline")}
        </Button>
        <ReviewButton room={room} />
      </div>
    );
  }
  if (room.status === "over") {
    return (
      <div class="toolbar" onClickCapture={dropSecondClick} key="over">
        {offerButton("rematch", "swap")}
        <ReviewButton room={room} />
      </div>
    );
  }
  const hasMoved = position.moves.some((_, index) => moverOf(position, index) === you);
  return (
    <div class="toolbar" onClickCapture={dropSecondClick} key="playing">
      {offerButton("takeback", "undo", !hasMoved)}
      {offerButton("draw", "draw")}
      <Button icon="flag" onClick={() => setResigning(true)}>
        {t("resign")}
      </Button>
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

/** The milliseconds left of a wait that the server last put at `wait`. */
function useCountdown(wait: number): number {
  const [left, setLeft] = useState(wait);
  useLayoutEffect(() => {
    const end = Date.now() + wait;
    setLeft(wait);
    const timer = setInterval(() => setLeft(Math.max(end - Date.now(), 0)), 1000);
    return () => clearInterval(timer);
  }, [wait]);
  return left;
}

/** Offers the game to a player whose opponent has been away for long. */
export function Claim({ room, you, act, wait }: Props & { wait: number }) {
  const left = useCountdown(wait);
  const name = subjectOf(room, otherSide(you));
  return (
    <div class="card">
      <p>{left > 0 ? t("claim.later", { name, when: relativeTime(left) }) : t("claim.now", { name })}</p>
      {left === 0 && (
        <Button look="primary" onClick={() => act({ action: "claim" })}>
          {t("claim")}
        </Button>
      )}
    </div>
  );
}
