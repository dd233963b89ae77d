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
  const isDrill = part === "drills" || part === "mistakes";
  const table = part === "arcade" || part === "classroom" ? part : "casino";
  return (
    <>
      <Tabs room="blackjack" parts={PARTS} current={isDrill ? "drills" : table} />
      {isDrill ? <Drills topic={part === "mistakes" ? part : undefined} /> : <Table key={table} name={table} />}
    </>
  );
}
