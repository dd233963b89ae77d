import { useEffect, useRef, useState } from "preact/hooks";
import { type About, AboutContext } from "../server/about";
import { connection, get } from "../server/api";
import { useHeartbeat } from "../server/use-heartbeat";
import { createStore } from "../support/store";
import { Lobby } from "./lobby";
import { Masthead } from "./masthead";
import { ROOMS } from "./rooms";

/** The address is #/ROOM/PART. */
const address = createStore(location.hash);
addEventListener("hashchange", () => address.set(location.hash));

const TROUBLE = {
  up: "",
  down: "The server has gone away. This page will carry on when it is back: run parlor serve again.",
  "locked out": "The server no longer knows this page. Open the link that it printed, or ask your teacher for it.",
};

export function App() {
  const [about, setAbout] = useState<About>();
  const [, name, part = ""] = address.use().split("/");
  const trouble = TROUBLE[connection.use()];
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
    scrollTo(0, 0);
    // Enter belongs to the game, not to the link that led to it.
    if (room) main.current?.focus({ preventScroll: true });
  }, [room, part]);

  return (
    <>
      <Masthead rooms={rooms} current={room} />
      <main ref={main} tabIndex={-1}>
        <div role="alert">{trouble && <p class="trouble">{trouble}</p>}</div>
        {about && <AboutContext value={about}>{room ? <room.Screen part={part} /> : <Lobby />}</AboutContext>}
      </main>
    </>
  );
}
