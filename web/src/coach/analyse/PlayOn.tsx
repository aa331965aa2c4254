import { useState } from "preact/hooks";
import { gameOf } from "../../board/games";
import { sideName } from "../../board/words";
import { playLink } from "../../lib/router";
import type { GameId, Side } from "../../lib/types";
import { LevelChoice, useLevelSummary } from "../../play/LevelChoice";
import { sideOptions } from "../../play/Opponent";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { t } from "./texts";

interface Props {
  game: GameId;
  pos: string;
  turn: Side;
  onClose(): void;
}

/** Starts a game against any level from the position on the board. */
export function PlayOn({ game, pos, turn, onClose }: Props) {
  const [level, setLevel] = useState(gameOf(game).firstLevel);
  const [side, setSide] = useState(turn);
  const summary = useLevelSummary(game, level);
  const colours = sideOptions(game, (one) => sideName(game, one));
  return (
    <Dialog title={t("playOn.title")} onClose={onClose}>
      <div>
        <LevelChoice game={game} level={level} onChange={setLevel} />
        <p class="summary muted small">{summary}</p>
      </div>
      <Choice<Side> legend={t("playOn.side")} value={side} options={colours} onChange={setSide} />
      <Button look="primary" href={playLink(game, { pos, level, side })}>
        {shell("tab.play")}
      </Button>
    </Dialog>
  );
}
