import { problemText } from "../../board/words";
import { usePosition } from "../../lib/positions";
import { EmbedCode } from "./EmbedCode";
import { Picture } from "./Picture";
import type { Shared } from "./snippet";
import "./share.css";

export function Share(shared: Shared) {
  const { position, ready, problem } = usePosition(shared.game, shared.pos);
  if (problem) return <p role="alert">{problemText(problem)}</p>;
  return (
    <div class="share">
      {ready && (
        <>
          <Picture position={position} />
          <EmbedCode {...shared} position={position} />
        </>
      )}
    </div>
  );
}
