import { useEffect, useState } from "preact/hooks";
import { useAbout } from "../server/about";
import { connection, messageOf } from "../server/api";
import { type Game, useGame } from "../server/use-game";
import { prefersStillness } from "../support/motion";
import { playSound } from "../support/sound";
import { createKeptStore } from "../support/store";
import { useKeys } from "../support/use-keys";
import { Button } from "../widgets/button";
import { Choice, Form, Switch, TextField } from "../widgets/fields";
import { InstructionsButton } from "../widgets/instructions";
import { Announcement, Problem } from "../widgets/messages";
import { Panel } from "../widgets/panel";
import { Banner } from "./banner";
import { Board } from "./board";
import { Review } from "./review";
import { type Connect4Setup, type Connect4View, columnsOf } from "./view";

type Sitting = Game<Connect4Setup, Connect4View>;

const keptSetup = createKeptStore<Connect4Setup>("connect4", { red: "human", black: "medium" });

/** Long enough to see one's own chip land. */
const REPLY_PAUSE_MS = 350;

/** Opening alone would take up a profile's unfinished game. The focus leaves the form, so that digits are moves. */
async function startAfresh(game: Sitting, setup: Connect4Setup) {
  await game.open(setup);
  await game.send("rematch");
  document.querySelector("main")?.focus();
}

function NewGame({ game }: { game: Sitting }) {
  const { levels } = useAbout();
  const [draft, setDraft] = useState({ red: game.view.red, black: game.view.black, start: "" });
  const [error, setError] = useState("");
  const start = () =>
    startAfresh(game, { ...draft, start: draft.start || undefined }).then(
      () => setError(""),
      (failure) => setError(messageOf(failure)),
    );
  return (
    <Panel title="New game">
      <Form onSubmit={start}>
        <Choice label="Red" value={draft.red} options={levels} onChange={(red) => setDraft({ ...draft, red })} />
        <Choice
          label="Black"
          value={draft.black}
          options={levels}
          onChange={(black) => setDraft({ ...draft, black })}
        />
        <TextField
          label="From the moves"
          hint="such as 4453"
          value={draft.start}
          onChange={(moves) => setDraft({ ...draft, start: moves })}
        />
        <button type="submit" class="primary">
          Start
        </button>
      </Form>
      <Problem text={error} />
      <div>
        <InstructionsButton game="connect4" />
      </div>
    </Panel>
  );
}

function Playing({ game, onReview }: { game: Sitting; onReview(): void }) {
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
          <p class="faint moves">
            Red is {view.red} and black is {view.black}. Moves: <code>{view.moves}</code>
          </p>
        </Panel>
        <NewGame key={view.red + view.black} game={game} />
      </div>
    </div>
  );
}

export function Connect4Screen() {
  const game = useGame<Connect4Setup, Connect4View>("connect4", keptSetup);
  const [reviewing, setReviewing] = useState(false);
  if (typeof game === "string") return <Problem text={game} />;
  const back = () => setReviewing(false);
  const playFrom = (start: string) =>
    startAfresh(game, { red: game.view.red, black: game.view.black, start }).then(back, back);
  return (
    <>
      <h1 class="unseen">Connect Four</h1>
      {reviewing ? (
        <Review moves={game.view.moves} onPlayFrom={playFrom}>
          <Button onClick={back}>Back to the game</Button>
        </Review>
      ) : (
        <Playing game={game} onReview={() => setReviewing(true)} />
      )}
    </>
  );
}
