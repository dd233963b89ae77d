import type { ComponentType } from "preact";
import { BlackjackScreen } from "../blackjack/screen";
import { Connect4Screen } from "../connect4/screen";
import { LabScreen } from "../lab/screen";
import { ProfilesScreen } from "../profiles/screen";

export interface Room {
  name: string;
  label: string;
  Screen: ComponentType<{ part: string }>;
}

export const ROOMS: Room[] = [
  { name: "blackjack", label: "Blackjack", Screen: BlackjackScreen },
  { name: "connect4", label: "Connect Four", Screen: Connect4Screen },
  { name: "lab", label: "Lab", Screen: LabScreen },
  { name: "profiles", label: "Profiles", Screen: ProfilesScreen },
];
