import type { TableName } from "../shell/about";
import { createKeptStore } from "../shell/store";
import type { TableSetup } from "./view";

const keptSetup = (table: TableName) => createKeptStore<TableSetup>(table, { rules: { rules: table } });

/** How each table was last set up in this browser. */
export const tableSetups = {
  casino: keptSetup("casino"),
  arcade: keptSetup("arcade"),
  classroom: keptSetup("classroom"),
};
