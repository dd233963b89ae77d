import { useState } from "preact/hooks";
import type { Rules } from "../server/about";
import { useAnswer } from "../server/use-answer";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Problem } from "./messages";
import { Scroller } from "./sheet";
import "./instructions.css";

/** What tells of the terminal's symbols, keys and commands, for which the page has its own. */
const FOR_THE_TERMINAL = /^THE BOARD$.*?(?=^OPPONENTS$)|^ +parlor [^\n]*/gms;

/** The text is laid out for a terminal: a heading in capitals, then prose, or terms with their meanings beside them. */
function Passage({ text }: { text: string }) {
  const [first = "", ...rest] = text.split("\n");
  const hasHeading = /^[A-Z]{3}/.test(first);
  const paragraphs = (hasHeading ? rest : [first, ...rest]).join("\n").split(/\n(?= {0,2}\S+ {2})/);
  return (
    <>
      {hasHeading && <h3>{first}</h3>}
      {paragraphs.filter(Boolean).map((paragraph) => {
        const [, term, meaning] = paragraph.match(/^ *(\S+) {2,}(.*)/s) ?? [];
        return (
          <p key={paragraph}>
            {term && <strong>{term}: </strong>}
            {meaning ?? paragraph}
          </p>
        );
      })}
    </>
  );
}

function Text({ game, rules }: { game: string; rules?: Rules }) {
  const { answer, error } = useAnswer<{ text: string }>(`instructions/${game}`, { rules });
  return (
    <Scroller label="Instructions">
      <Problem text={error} />
      <div class="prose">
        {answer?.text
          .replace(FOR_THE_TERMINAL, "")
          .split(/\n{2,}/)
          .map((passage) => (
            <Passage key={passage} text={passage.trim()} />
          ))}
      </div>
    </Scroller>
  );
}

export function InstructionsButton(props: { game: string; rules?: Rules }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>How to play</Button>
      {open && (
        <Dialog title="How to play" onClose={() => setOpen(false)}>
          <Text {...props} />
        </Dialog>
      )}
    </>
  );
}
