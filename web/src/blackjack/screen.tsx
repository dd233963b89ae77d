import { Tabs } from "../widgets/tabs";
import { Drills } from "./drills";
import { Table } from "./table";

const PARTS = [
  ["casino", "Casino"],
  ["arcade", "Arcade"],
  ["classroom", "Classroom"],
  ["drills", "Drills"],
];

export function BlackjackScreen({ part }: { part: string }) {
  const current = part === "arcade" || part === "classroom" || part === "drills" ? part : "casino";
  return (
    <>
      <Tabs room="blackjack" parts={PARTS} current={current} />
      {current === "drills" ? <Drills /> : <Table key={current} name={current} />}
    </>
  );
}
