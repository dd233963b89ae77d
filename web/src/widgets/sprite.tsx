import { spoken } from "../support/format";
import "./sprite.css";

/** A picture that only decorates. */
export function Sprite({ name }: { name: string }) {
  return <span class={`sprite sprite-${name}`} />;
}

/** A card such as "10H", or without one a card that lies face down. */
export function Card({ card, turned }: { card?: string; turned?: boolean }) {
  return (
    <span
      role="img"
      aria-label={card ? spoken(card) : "face-down card"}
      class={`card sprite sprite-card-${card ?? "back"} ${turned ? "turned" : "dealt"}`}
    />
  );
}
