import { useState } from "preact/hooks";
import { Review } from "../connect4/review";
import { get, post } from "../server/api";
import { chosenProfile } from "../server/chosen-profile";
import { useAsync } from "../server/use-answer";
import { useAttempt } from "../server/use-attempt";
import { Button } from "../widgets/button";
import { Form, TextField } from "../widgets/fields";
import { Problem } from "../widgets/messages";
import { Panel } from "../widgets/panel";
import { History } from "./history";

function Chooser({ chosen }: { chosen: string | null }) {
  const { answer, error } = useAsync(() => get<{ profiles: string[] }>("profiles"), chosen);
  const [name, setName] = useState("");
  const [refusal, attempt] = useAttempt();
  async function make() {
    chosenProfile.set(await post("profiles", { name }));
    setName("");
  }
  return (
    <Panel title="Who is playing?" sprite="trophy">
      <div class="row">
        {[null, ...(answer?.profiles ?? [])].map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === chosen}
            onClick={() => chosenProfile.set({ name: each })}
          >
            {each === chosen && <span aria-hidden="true">✓</span>}
            <bdi>{each ?? "A guest"}</bdi>
          </button>
        ))}
      </div>
      <Form onSubmit={() => attempt(make)}>
        <TextField label="New profile" hint="your name" value={name} onChange={setName} />
        <button type="submit">Make it</button>
      </Form>
      <Problem text={refusal || error} />
      <p class="faint">
        The money is for play only. The terminal shares these profiles, and can rename and delete them.
      </p>
    </Panel>
  );
}

export function ProfilesScreen() {
  const name = chosenProfile.use()?.name ?? null;
  const [reviewed, setReviewed] = useState<string>();
  return (
    <>
      <h1 class="unseen">Profiles</h1>
      {reviewed ? (
        <Review moves={reviewed}>
          <Button onClick={() => setReviewed(undefined)}>Back to the profile</Button>
        </Review>
      ) : (
        <div class="room controls-first">
          <Chooser chosen={name} />
          {name ? (
            <History key={name} name={name} onReview={setReviewed} />
          ) : (
            <p class="blank">Nothing is kept for a guest. A profile keeps your bankrolls, games and drills.</p>
          )}
        </div>
      )}
    </>
  );
}
