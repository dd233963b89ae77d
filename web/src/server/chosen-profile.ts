import { createKeptStore } from "../support/store";

/** The profile to play under. A null name is a guest; null itself means that this browser has never chosen. */
export const chosenProfile = createKeptStore<{ name: string | null } | null>("profile", null);
