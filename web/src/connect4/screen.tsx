import { useState } from "preact/hooks";
import { useGame } from "../server/use-game";
import { createKeptStore } from "../support/store";
import { Button } from "../widgets/button";
import { Problem } from "../widgets/messages";
import { startAfresh } from "./new-game";
import { Playing } from "./playing";
import { Review } from "./review";
import type { Connect4Setup, Connect4View } from "./view";

const keptSetup = createKeptStore<Connect4Setup>("connect4", { red: "human", black: "medium" });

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
        <Review moves={game.view.moves} winning={game.view.winning_cells} onPlayFrom={playFrom}>
          <Button onClick={back}>Back to the game</Button>
        </Review>
      ) : (
        <Playing game={game} onReview={() => setReviewing(true)} />
      )}
    </>
  );
}
