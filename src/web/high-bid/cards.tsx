import { dollars } from '../../base/money.js';
import type { Schemas } from '../../client/index.js';
import { BONUS_FACE } from '../../engine/high-bid/components.js';
import { Picture } from '../ui/drawing.js';
import { initialOf } from '../words.js';
import { heldOfSet, pieceOf, type HighBid, type PropertySet } from './catalogue.js';
import { BUYER, EMBLEMS } from './emblems.js';

type Named = Pick<PropertySet, 'id' | 'name'>;

/** A set's colour. A custom set's comes from its name, so that it is the same in every game. */
export function tintOf({ id, name }: Named) {
  const scattered = Array.from(name).reduce(
    (hue, letter) => (hue * 31 + letter.charCodeAt(0) * 137) % 360,
    0,
  );
  return { '--hue': EMBLEMS.get(id)?.hue ?? scattered };
}

export function Emblem({ set }: { set: Named }) {
  const drawing = EMBLEMS.get(set.id)?.drawing;
  return (
    <span class="emblem centred" style={tintOf(set)} aria-hidden="true">
      {drawing ? <Picture drawing={drawing} /> : <b>{initialOf(set.name)}</b>}
    </span>
  );
}

export function Face({ set, name, value }: { set: Named; name: string; value: number }) {
  return (
    <span
      class="card piece"
      style={tintOf(set)}
      role="img"
      aria-label={`${name}, ${set.name}, worth ${dollars(value)}`}
    >
      <bdi class="band">{set.name}</bdi>
      <Emblem set={set} />
      <b class="worth">{dollars(value)}</b>
      <bdi class="caption">{name}</bdi>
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
