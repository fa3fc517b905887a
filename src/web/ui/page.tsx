import type { ComponentChildren } from 'preact';
import { useTitle } from '../title.js';

interface Props {
  heading: string;
  /** For the browser's tab, if that is not the heading. */
  title?: string | null;
  /** Fills the column that it is in. */
  wide?: boolean;
  children?: ComponentChildren;
}

/** A page that is one panel. */
export function Page({ heading, title = heading, wide, children }: Props) {
  useTitle(title);
  return (
    <section class={wide ? 'panel' : 'panel narrow'}>
      <h1>{heading}</h1>
      {children}
    </section>
  );
}

/** A page that says why there is nothing else to show. By default it blames the link. */
export function Message({ heading, children = 'Check that the whole link was copied.' }: Props) {
  return (
    <Page heading={heading}>
      <p>{children}</p>
      <a href="#/">Back to your games</a>
    </Page>
  );
}
