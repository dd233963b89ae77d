import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { BlackjackScreen } from "../blackjack/screen";
import { Connect4Screen } from "../connect4/screen";
import { LabScreen } from "../lab/screen";
import { chosenProfile } from "../profiles/chosen";
import { ProfilesScreen } from "../profiles/screen";
import { Sprite } from "../widgets/sprite";
import { type About, AboutContext } from "./about";
import { connection, get } from "./api";
import { useHeartbeat } from "./hooks";
import { Lobby } from "./lobby";
import { soundOn } from "./sound";
import { createStore } from "./store";

/** The address is #/ROOM/PART. */
const address = createStore(location.hash);
addEventListener("hashchange", () => address.set(location.hash));

const ROOMS: { name: string; label: string; Screen: ComponentType<{ part: string }> }[] = [
  { name: "blackjack", label: "Blackjack", Screen: BlackjackScreen },
  { name: "connect4", label: "Connect Four", Screen: Connect4Screen },
  { name: "lab", label: "Lab", Screen: LabScreen },
  { name: "profiles", label: "Profiles", Screen: ProfilesScreen },
];

const TROUBLE = {
  up: "",
  down: "The server has gone away. This page will carry on when it is back: run parlor serve again.",
  "locked out": "The server no longer knows this page. Open the link that it printed, or ask your teacher for it.",
};

function SoundSwitch() {
  const on = soundOn.use();
  return (
    <button type="button" class="quiet sound" onClick={() => soundOn.set(!on)}>
      Sound {on ? "on" : "off"}
    </button>
  );
}

export function App() {
  const [about, setAbout] = useState<About>();
  const [, name, part = ""] = address.use().split("/");
  const trouble = TROUBLE[connection.use()];
  const profile = chosenProfile.use()?.name;
  const main = useRef<HTMLElement>(null);
  const rooms = ROOMS.filter((each) => each.name !== "profiles" || !about?.classroom);
  const room = rooms.find((each) => each.name === name);

  useHeartbeat(() => {
    get<About>("about").then(
      (answer) => setAbout((known) => (known?.classroom === answer.classroom ? known : answer)),
      () => {},
    );
  });
  useEffect(() => {
    document.title = room ? `${room.label} · Parlor` : "Parlor";
    // Enter belongs to the game, not to the link that led to it.
    if (room) main.current?.focus({ preventScroll: true });
  }, [room, part]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <Sprite name="chip-5" />
          Parlor
        </a>
        <nav aria-label="Rooms">
          {rooms.map((each) => (
            <a key={each.name} href={`#/${each.name}`} aria-current={each === room ? "page" : undefined}>
              {each.name === "profiles" && profile ? `Profile: ${profile}` : each.label}
            </a>
          ))}
        </nav>
        <SoundSwitch />
      </header>
      <main ref={main} tabIndex={-1}>
        <div role="alert">{trouble && <p class="trouble">{trouble}</p>}</div>
        {about && <AboutContext value={about}>{room ? <room.Screen part={part} /> : <Lobby />}</AboutContext>}
      </main>
    </>
  );
}
