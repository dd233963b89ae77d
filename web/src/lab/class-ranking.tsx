import { useState } from "preact/hooks";
import { get, post } from "../server/api";
import { useAttempt } from "../server/use-attempt";
import { useHeartbeat } from "../server/use-heartbeat";
import { signedPercent } from "../support/format";
import { createKeptStore } from "../support/store";
import { Submit } from "../widgets/button";
import { Choice, Form, TextField } from "../widgets/fields";
import { Announcement, Problem } from "../widgets/messages";
import { Panel } from "../widgets/panel";
import { Sheet } from "../widgets/sheet";
import { MY_THRESHOLDS, playerRequest, useOwnPlayers } from "./players";

interface Standing {
  ranking: { place: number; name: string; ev: number; yours: boolean }[];
}

const myEntry = createKeptStore("entry", { name: "", player: "" });

export function ClassRanking() {
  const entry = myEntry.use();
  const [{ ranking }, setStanding] = useState<Standing>({ ranking: [] });
  const [error, attempt] = useAttempt();
  const own = useOwnPlayers();
  const chosen = own.includes(entry.player) ? entry.player : (own.at(-1) ?? MY_THRESHOLDS);
  const mine = ranking.find(({ yours }) => yours);
  useHeartbeat(() => get<Standing>("class/ranking").then(setStanding, () => {}));

  async function enter() {
    const player = await playerRequest(chosen, { rules: "classroom" });
    setStanding(await post("class/ranking", { name: entry.name, player }));
  }

  return (
    <div class="room controls-first">
      <Panel title="Enter a player">
        <p>Players are ranked by exact value under the classroom rules. A new entry replaces your last.</p>
        <Form onSubmit={() => attempt(enter)}>
          <TextField label="Your name" value={entry.name} onChange={(name) => myEntry.set({ ...entry, name })} />
          <Choice
            label="Your player"
            value={chosen}
            options={own}
            onChange={(player) => myEntry.set({ ...entry, player })}
          />
          <Submit>Enter</Submit>
        </Form>
        <Problem text={error} />
        <Announcement text={mine ? `You are in place ${mine.place}.` : ""} />
      </Panel>
      <Panel title="Class ranking" sprite="trophy">
        {ranking.length === 0 ? (
          <p class="blank">Nobody has entered yet.</p>
        ) : (
          <Sheet
            label="Ranking"
            columns={["Pupil", "Exact value"]}
            rows={ranking.map(({ place, name, ev, yours }) => [
              yours ? <mark>{`${place}. ${name} (you)`}</mark> : `${place}. ${name}`,
              signedPercent(ev, 3),
            ])}
          />
        )}
      </Panel>
    </div>
  );
}
