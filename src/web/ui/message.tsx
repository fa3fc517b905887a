import type { ComponentChildren } from 'preact';
import { useTitle } from '../title.js';

/** A page that shows a single message. */
export function Message({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <section class="panel narrow">
      <h1>{title}</h1>
      <p>{children}</p>
      <a href="#/">Back to your games</a>
    </section>
  );
}
