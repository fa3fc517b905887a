import type { ComponentChildren } from 'preact';
import type { Game } from '../../client/index.js';
import { NameTag } from '../table/name-tag.js';
import { Passing, Payment } from '../table/travel.js';
import { PropertyCard } from './cards.js';

/** A row of one card for each player. */
export function Spread({ game, children }: { game: Game; children: ComponentChildren }) {
  return (
    <ul class="spread" style={{ '--seats': game.seats }} aria-label="On the table">
      {children}
    </ul>
  );
}

/** A card of the spread, under the name of the player that it belongs to. */
export function Owned(props: { game: Game; seat: number; children: ComponentChildren }) {
  return (
    <li class="owned">
      {props.children}
      <NameTag game={props.game} seat={props.seat} />
    </li>
  );
}

/** A property going to its buyer, who then pays for it. */
export function Purchase({ seat, card, paid }: { seat: number; card: number; paid: number }) {
  return (
    <>
      <Passing to={seat}>
        <PropertyCard card={card} />
      </Passing>
      <Payment later from={seat} amount={paid} />
    </>
  );
}
