import type { ComponentChildren } from 'preact';
import { explain } from './explain.js';

interface PanelProps {
  title: string;
  /** Something in it waits on the player. */
  urgent?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, urgent, children }: PanelProps) {
  return (
    <section class={urgent ? 'panel my-turn' : 'panel'} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ListItemProps {
  /** Makes the whole item a link. */
  href?: string;
  /** Goes at the far end, beside the lines of `children`. */
  end?: ComponentChildren;
  children: ComponentChildren;
}

/** One item of a `ul.list`. */
export function ListItem({ href, end, children }: ListItemProps) {
  const contents = [<div key="lines">{children}</div>, end];
  if (!href) return <li class="entry">{contents}</li>;
  return (
    <li>
      <a class="entry" href={href}>
        {contents}
      </a>
    </li>
  );
}

export function Alert({ id, children }: { id?: string; children: ComponentChildren }) {
  return (
    <p id={id} class="fault" role="alert">
      {children}
    </p>
  );
}

export function Loading({ error }: { error?: unknown }) {
  return <p class={error ? 'fault' : 'hint'}>{error ? explain(error) : 'Loading…'}</p>;
}
