import type { TableProps } from '../kit.js';
import { Seats, statusInAuction, statusInSealedRound, type SeatStatus } from '../table/seats.js';
import type { Event } from '../../client/index.js';
import { priceOf } from '../../engine/high-bid/catalogue.js';
import { MARKETS } from '../../engine/high-bid/components.js';
import type { Dealt } from '../kit.js';
import { counted, dollars, who } from '../words.js';
import { BuyerCard, Dice, Emblem, PieceCard, progressOn } from './cards.js';
import { heldOfSet, pieceOf, titleOf, type HighBid } from './catalogue.js';
import { Collection } from './collection.js';

interface Props {
  game: Dealt<HighBid>;
}

export function Table({ game, events, latest }: TableProps<HighBid>) {
  const { lot, lastRoll, lastReveal, mine } = game.state;
  const recent = sinceLastLotButOne(events);
  const rolled = recent.findLast(({ type }) => type === 'diceRolled');
  const revealed = recent.some(({ type }) => type === 'sealedBidsRevealed');
  return (
    <>
      <section class="felt" aria-label="The table">
        <Seats game={game} statusOf={(seat) => statusOf(game, seat)} />
        {lot ? <Lot game={game} {...lot} /> : <Trade game={game} events={events} />}
        <div class="lately">
          {latest}
          {(rolled ?? revealed) && (
            <div class="stack">
              {rolled && lastRoll && (
                <p class="roll" key={rolled.seq}>
                  <Dice roll={lastRoll} />
                  <span>
                    {who(game, lastRoll.seat)} rolled for {titleOf(game, lastRoll.card)}
                    {lastRoll.bonus > 0 && `, with a ${dollars(lastRoll.bonus)} bonus`}
                  </span>
                </p>
              )}
              {revealed && lastReveal && (
                <div class="reveal">
                  <h2>Sealed bids for {titleOf(game, lastReveal.card)}</h2>
                  <ul>
                    {lastReveal.bids.map((bid, seat) => (
                      <li key={seat} class={seat === lastReveal.winner ? 'leading' : 'bid'}>
                        <span class="chip">{bid > 0 ? dollars(bid) : 'No bid'}</span>
                        <span class="name">{who(game, seat)}</span>
                      </li>
                    ))}
                  </ul>
                </div>
              )}
            </div>
          )}
        </div>
      </section>
      <div class="pair">
        {mine && <Collection game={game} mine={mine} />}
        <Markets game={game} />
      </div>
    </>
  );
}

/** The events of this lot and the one before: a roll or a reveal stays on show for that long. */
function sinceLastLotButOne(events: Event[]): Event[] {
  const lots = events.filter(({ type, data }) => type === 'lotOffered' && data.seller === null);
  return events.slice(lots.at(-2)?.seq ?? 0);
}

function statusOf(game: Dealt<HighBid>, seat: number): SeatStatus {
  const { phase, lot, trade, handSizes, buyers } = game.state;
  const held = buyers[seat] ?? 0;
  const detail = counted(handSizes[seat] ?? 0, 'card') + `\n${counted(held, 'Buyer')}`;
  if (phase === 'sealed') return { ...statusInSealedRound(game, seat), detail };
  if (lot?.seller === seat) return { text: 'Selling', tone: 'ready', detail };
  if (lot) return { ...statusInAuction(game, seat), detail };
  return { text: trade?.seat === seat ? 'Trading' : 'Waiting', detail };
}

interface LotProps extends Props {
  card: string;
  withBuyer: boolean;
  seller: number | null;
}

function Lot({ game, card, withBuyer, seller }: LotProps) {
  const { set } = pieceOf(game, card);
  const { mine } = game.state;
  const completes = heldOfSet(game, card) === set.pieces.length - 1;
  const sealedBid = mine?.sealedBid ?? null;
  return (
    <div class="lot">
      <div class="lot-cards" key={card}>
        {withBuyer && <BuyerCard />}
        <PieceCard game={game} card={card} />
      </div>
      <div>
        <h2>{withBuyer ? 'Sealed bids' : 'Open auction'}</h2>
        {seller !== null && <p>Sold by {who(game, seller, 'you')}</p>}
        <p>
          <bdi>{set.name}</bdi>: all {set.pieces.length} score <b>{dollars(set.value)}</b>
        </p>
        {mine && (
          <p class={completes ? 'gold' : ''}>
            {completes ? 'This completes your set' : `You hold ${progressOn(game, card)}`}
          </p>
        )}
        {sealedBid !== null && <p class="gold">Your bid: {dollars(sealedBid)}</p>}
      </div>
    </div>
  );
}

function Trade({ game, events }: Props & { events: Event[] }) {
  const { trade } = game.state;
  const outcome = events
    .flatMap(({ type, data }) => (type === 'lotWon' || type === 'lotUnsold' ? [data] : []))
    .findLast(({ seller }) => seller === null);
  if (!trade || !outcome) return <div class="lot" />;
  return (
    <div class="lot">
      <div class="lot-cards" key={outcome.card}>
        <PieceCard game={game} card={outcome.card} />
      </div>
      <div>
        <h2>{'paid' in outcome ? `Sold for ${dollars(outcome.paid)}` : 'No bids'}</h2>
        <p>
          {trade.seat === game.you?.seat ? 'You are' : `${who(game, trade.seat)} is`} trading, with{' '}
          {counted(trade.salesLeft, 'sale')} left
        </p>
      </div>
    </div>
  );
}

function Markets({ game }: Props) {
  const { markets } = game.state;
  const { catalogue } = game.options;
  return (
    <section class="panel markets">
      <h2>Markets</h2>
      {MARKETS.map((market) => (
        <div key={market} class="market">
          <h3>{market}%</h3>
          {markets[market].length === 0 && <p class="hint">Empty</p>}
          <ul>
            {markets[market].map((card) => {
              const { name, set } = pieceOf(game, card);
              const wanted = heldOfSet(game, card) > 0;
              return (
                <li key={card} class={wanted ? 'wanted' : ''} title={name}>
                  <Emblem set={set} />
                  <span>
                    <bdi class="name">{set.name}</bdi>{' '}
                    <b>{dollars(priceOf(catalogue, card, market))}</b>
                    {wanted && <small class="name">have {progressOn(game, card)}</small>}
                  </span>
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </section>
  );
}
