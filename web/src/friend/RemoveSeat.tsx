import { useState } from "preact/hooks";
import { problemOf } from "../lib/api";
import { useWork } from "../lib/useWork";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type Room, sendAction } from "./rooms";
import { dropSeat } from "./seats";
import { t } from "./texts";
import { roomProblemText } from "./words";

interface Props {
  secret: string;
  room?: Room;
  onClose(): void;
  onRemoved?(): void;
}

async function cancelInvitation(room: Room, secret: string, signal: AbortSignal) {
  try {
    await sendAction(room, secret, { action: "cancel" }, signal);
  } catch (error) {
    // That is also the answer to a retry.
    if (problemOf(error).code !== "no_such_room") throw error;
  }
}

/** Asks, and then forgets a seat. An invitation is cancelled first, or a friend could accept it and wait for nobody. */
export function RemoveSeat({ secret, room, onClose, onRemoved }: Props) {
  // What was asked holds, even if a friend accepts while the question is open.
  const [invitation] = useState(room?.status === "waiting" ? room : undefined);
  const [confirmed, setConfirmed] = useState(false);
  const { problem } = useWork(confirmed && secret, async (signal) => {
    if (invitation) await cancelInvitation(invitation, secret, signal);
    dropSeat(secret);
    onRemoved?.();
  });
  const kind = invitation ? "cancel" : "remove";
  return (
    <Dialog title={t(`${kind}.title`)} onClose={onClose}>
      {problem ? (
        <p role="alert">{problem.code === "not_allowed" ? t("cancel.tooLate") : roomProblemText(problem)}</p>
      ) : (
        <>
          <p>{t(`${kind}.text`)}</p>
          <div class="row end">
            <Button onClick={onClose}>{t("keep")}</Button>
            <Button look="primary" unavailable={confirmed} onClick={() => setConfirmed(true)}>
              {t(kind)}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
