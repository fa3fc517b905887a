import { dollars } from '../../base/money.js';
import type { Schemas } from '../../client/index.js';
import { BONUS_FACE } from '../../engine/high-bid/components.js';
import { Picture } from '../ui/drawing.js';
import { initialOf } from '../words.js';
import { heldOfSet, pieceOf, type HighBid, type PropertySet } from './catalogue.js';
import { BUYER, cellOf, EMBLEMS } from './emblems.js';

type Named = Pick<PropertySet, 'name'>;

/** A set's colour. A custom set's comes from its name, so that it is the same in every game. */
export function tintOf({ name }: Named) {
  const scattered = Array.from(name).reduce(
    (hue, letter) => (hue * 31 + letter.charCodeAt(0) * 137) % 360,
    0,
  );
  return { '--hue': EMBLEMS.get(name.toLowerCase())?.hue ?? scattered };
}

/** A picture of the piece, or without one of its set. Failing that, the set's initial. */
export function Emblem({ set, piece }: { set: Named; piece?: string | undefined }) {
  const cell = cellOf(set.name, piece);
  return (
    <span class="emblem centred" style={tintOf(set)} aria-hidden="true">
      {cell ? <i class="picture" style={cell} /> : <b>{initialOf(set.name)}</b>}
    </span>
  );
}

/** A long name is printed smaller, so that its longest word fits across a card and all of it fits on. */
function fitted(name: string) {
  const longest = Math.max(...name.split(' ').map((word) => word.length));
  const width = name === name.toUpperCase() ? 1.4 : 1;
  return { '--letters': width * Math.max(longest, name.length / 2.4) };
}

export function Face({ set, name, value }: { set: Named; name: string; value: number }) {
  return (
    <span
      class="card piece"
      style={tintOf(set)}
      role="img"
      aria-label={`${name}, ${set.name}, worth ${dollars(value)}`}
    >
      <bdi class="band" style={fitted(set.name)}>
        {set.name}
      </bdi>
      <Emblem set={set} piece={name} />
      <b class="worth">{dollars(value)}</b>
      <bdi class="caption" style={fitted(name)}>
        {name}
      </bdi>
    </span>
  );
}

export function PieceCard({ game, card }: { game: HighBid; card: string }) {
  return <Face {...pieceOf(game, card)} />;
}

export function BuyerCard() {
  return (
    <span class="card piece buyer" role="img" aria-label="A Buyer">
      <span class="band">Buyer</span>
      <span class="emblem centred">
        <Picture drawing={BUYER} />
      </span>
      <span class="caption">Wild card</span>
    </span>
  );
}

export function LotCards(props: { game: HighBid; card: string; withBuyer: boolean }) {
  return (
    <div class="lot-cards">
      {props.withBuyer && <BuyerCard />}
      <PieceCard game={props.game} card={props.card} />
    </div>
  );
}

/** "2 of 5": how much of a card's set the viewer holds. */
export function progressOn(game: HighBid, card: string): string {
  const { set } = pieceOf(game, card);
  return `${heldOfSet(game, card)} of ${set.pieces.length}`;
}

/** For each face, the positions of its pips on a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Dice({ roll: { market, bonusDie } }: { roll: Schemas['HighBidRoll'] }) {
  return (
    <span class="dice" role="img" aria-label={`Market die ${market}, bonus die ${bonusDie}`}>
      <b class="die centred">{market}%</b>
      <small>Market</small>
      <svg class="die centred" viewBox="0 0 40 40">
        {PIPS[bonusDie - 1]?.map((place) => (
          <circle
            key={place}
            cx={10 + (place % 3) * 10}
            cy={10 + Math.floor(place / 3) * 10}
            r="3.6"
          />
        ))}
      </svg>
      <small>Bonus on {BONUS_FACE}</small>
    </span>
  );
}
