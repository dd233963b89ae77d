import { useEffect } from "preact/hooks";
import { connection } from "../server/api";
import { prefersStillness } from "../support/motion";
import { playSound } from "../support/sound";
import { useKeys } from "../support/use-keys";
import { Button } from "../widgets/button";
import { Switch } from "../widgets/fields";
import { Announcement, Problem } from "../widgets/messages";
import { Panel } from "../widgets/panel";
import { Banner } from "./banner";
import { Board } from "./board";
import { NewGame } from "./new-game";
import { columnsOf, type Sitting } from "./view";

/** Long enough to see one's own chip land. */
const REPLY_PAUSE_MS = 350;

export function Playing({ game, onReview }: { game: Sitting; onReview(): void }) {
  const { view, revision, send } = game;
  const moves = columnsOf(view.moves);
  const link = connection.use();
  const command = (name: string, allowed: boolean) => () => allowed && send(name);
  const canHint = view.open_columns.length > 0;
  const undo = command("undo", view.can_undo);
  const hint = command("hint", canHint);
  const values = command("values", true);
  const rematch = command("rematch", view.over);
  useKeys({ u: undo, h: hint, v: values, r: rematch });

  useEffect(() => {
    if (!view.reply_due || link !== "up") return;
    const timer = setTimeout(() => send("reply"), canHint || prefersStillness() ? 0 : REPLY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [revision, link]);
  useEffect(() => {
    if (moves.length > 0) playSound(view.winner ? (view[view.winner] === "human" ? "win" : "lose") : "drop");
  }, [view.moves]);

  return (
    <div class="room">
      <div class="stack connect4">
        <Banner side={view.turn ?? view.winner} text={view.status} final={view.over} />
        <Board
          key={view.game_number}
          moves={moves}
          open={view.open_columns}
          winning={view.winning_cells}
          values={view.values?.columns}
          best={view.hint}
          onDrop={(column) => send(String(column))}
        />
        <Announcement text={`${moves.length > 0 ? `Column ${moves.at(-1)} was played. ` : ""}${view.status}.`} />
        <div class="row">
          <Button shortcut="u" resting={!view.can_undo} onClick={undo}>
            Undo
          </Button>
          <Button kind={view.over ? "primary" : ""} resting={moves.length === 0} onClick={onReview}>
            Review
          </Button>
          {view.over && (
            <Button kind="primary" shortcut="r" onClick={rematch}>
              Rematch
            </Button>
          )}
          {view.over && <Button onClick={() => send("swap")}>Swap colours</Button>}
        </div>
        <Problem text={game.error || view.notice} />
      </div>
      <div class="stack">
        <Panel title="Coach" sprite="owl">
          <div class="row spread">
            <Switch label="Column values" shortcut="v" value={view.shows_values} onChange={values} />
            <Button shortcut="h" resting={!canHint} onClick={hint}>
              Hint
            </Button>
          </div>
          <p class={view.hint_text ? "note" : "faint"} aria-live="polite">
            {view.hint_text || "Click a column, or press 1 to 7. Four in a line wins."}
          </p>
          <p class="faint">
            Red is {view.red} and black is {view.black}.
          </p>
          {moves.length > 0 && (
            <p class="faint">
              Moves: <code>{view.moves}</code>
            </p>
          )}
        </Panel>
        <NewGame key={view.red + view.black} game={game} />
      </div>
    </div>
  );
}
