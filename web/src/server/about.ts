import { createContext } from "preact";
import { useContext } from "preact/hooks";

export type TableName = "casino" | "arcade" | "classroom";

/** `rules` names the table; every other key is a rule flag. */
export type Rules = { rules: TableName } & Record<string, string | boolean>;

interface Setting {
  key: string;
  help: string;
  choices: string[];
}

/** What the server offers. */
export interface About {
  classroom: boolean;
  tables: Record<TableName, Rules>;
  settings: Setting[];
  most_seats: number;
  /** The built-in players that need no argument. */
  players: string[];
  count_systems: string[];
  /** What each card counts, by system and card. */
  count_tags: Record<string, Record<string, number>>;
  levels: string[];
  topics: string[];
}

export const AboutContext = createContext<About | undefined>(undefined);

export function useAbout(): About {
  const about = useContext(AboutContext);
  if (!about) throw new Error("a screen was drawn before the server had answered");
  return about;
}
