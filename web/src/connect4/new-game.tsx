import { useState } from "preact/hooks";
import { useAbout } from "../server/about";
import { useAttempt } from "../server/use-attempt";
import { Submit } from "../widgets/button";
import { Choice, Form, TextField } from "../widgets/fields";
import { InstructionsButton } from "../widgets/instructions";
import { Problem } from "../widgets/messages";
import { Panel } from "../widgets/panel";
import type { Connect4Setup, Sitting } from "./view";

/** Opening alone would take up a profile's unfinished game. The focus leaves the form, so that digits are moves. */
export async function startAfresh(game: Sitting, setup: Connect4Setup) {
  await game.open(setup);
  await game.send("rematch");
  document.querySelector("main")?.focus();
}

export function NewGame({ game }: { game: Sitting }) {
  const { levels } = useAbout();
  const [draft, setDraft] = useState({ red: game.view.red, black: game.view.black, start: "" });
  const [error, attempt] = useAttempt();
  const start = () => attempt(() => startAfresh(game, { ...draft, start: draft.start || undefined }));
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
        <Submit>Start</Submit>
      </Form>
      <Problem text={error} />
      <div>
        <InstructionsButton game="connect4" />
      </div>
    </Panel>
  );
}
