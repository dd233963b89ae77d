import "./tabs.css";

/** The parts of a room. The current one is also the screen's heading. */
export function Tabs({ room, parts, current }: { room: string; parts: string[][]; current: string }) {
  return (
    <nav class="tabs" aria-label={room}>
      <h1 class="unseen">{parts.find(([name]) => name === current)?.[1]}</h1>
      {parts.map(([name, label]) => (
        <a key={name} href={`#/${room}/${name}`} aria-current={name === current ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}
