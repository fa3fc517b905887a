import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dollars } from '../../base/money.js';

/** Each end is a seat. Without one, it is the place where the thing is rendered. */
interface Route {
  from?: number | null;
  to?: number | null;
  /** Sets off once what went before it has landed. */
  later?: boolean;
}

interface Props extends Route {
  children: ComponentChildren;
}

/** Comes from a seat, and stays. */
export function Arriving({ children, ...route }: Omit<Props, 'to'>) {
  return (
    <div ref={useTravel(route)} class="arriving">
      {children}
    </div>
  );
}

/** Crosses the table once, and is gone. It only repeats what the table says in words. */
export function Passing({ children, ...route }: Props) {
  const [isGone, setGone] = useState(() => matchMedia('(prefers-reduced-motion)').matches);
  const element = useTravel(route);
  if (isGone) return null;
  return (
    <div
      ref={element}
      class={route.later ? 'passing later' : 'passing'}
      aria-hidden="true"
      onAnimationEnd={({ target }) => setGone(target === element.current)}
    >
      {children}
    </div>
  );
}

export function Payment({ amount, ...route }: Route & { amount: number }) {
  if (amount === 0) return null;
  return (
    <Passing {...route}>
      <b class="banknote">{dollars(amount)}</b>
    </Passing>
  );
}

/** Tells travel.css how far away the route's seats are. */
function useTravel({ from, to }: Route) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const traveller = element.current;
    const seats = traveller?.closest('.felt')?.querySelectorAll('.seat');
    if (!traveller || !seats) return;
    const here = centreOf(traveller);
    for (const [end, number] of Object.entries({ from, to })) {
      const seat = seats[number ?? -1];
      if (!seat) continue;
      const { x, y } = centreOf(seat);
      traveller.style.setProperty(`--${end}`, `${x - here.x}px ${y - here.y}px`);
      traveller.style.setProperty(`--${end}-scale`, 'var(--seat-scale)');
    }
  }, []);
  return element;
}

function centreOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
