import { download } from "../support/download";
import { Button } from "../widgets/button";
import { myScripts } from "./players";
import type { Receipt } from "./reports";
import { asProgram } from "./script/run";
import "./takeaway.css";

/** A result's downloads, and the command line that repeats it. */
export function Takeaway({ receipt, more }: { receipt: Receipt<unknown>; more?: Record<string, string> }) {
  const sources = myScripts.use();
  const scripts = Object.entries(receipt.scripts).map(([file, player]) => [file, asProgram(sources[player] ?? "")]);
  const files: Record<string, string> = { ...receipt.files, ...Object.fromEntries(scripts), ...more };
  return (
    <div class="takeaway">
      <p class="faint">To repeat this in a terminal:</p>
      <code>{receipt.command}</code>
      <div class="row">
        {Object.entries(files).map(([name, text]) => (
          <Button key={name} kind="quiet" onClick={() => download(name, text)}>
            <span aria-hidden="true">↓</span>
            <span class="unseen">Download </span>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
