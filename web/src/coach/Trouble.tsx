import { problemText } from "../board/words";
import type { Problem } from "../lib/types";
import { t as shell } from "../texts";
import { Button } from "../ui/Button";

/** Says why the server gave no answer, if it gave none, and offers to ask again. */
export function Trouble({ problem, retry }: { problem?: Problem; retry(): void }) {
  if (!problem) return null;
  return (
    <div class="row trouble explanation" role="alert">
      <p>{problemText(problem)}</p>
      <Button icon="reset" look="small" onClick={retry}>
        {shell("retry")}
      </Button>
    </div>
  );
}
