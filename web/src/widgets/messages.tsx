export function Problem({ text }: { text?: string }) {
  return (
    <div role="alert" class="problem">
      {text && <p>{text}</p>}
    </div>
  );
}

/** Read out by screen readers whenever it changes. */
export function Announcement({ text }: { text: string }) {
  return (
    <p class="unseen" role="status">
      {text}
    </p>
  );
}
