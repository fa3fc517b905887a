// What a client's author writes first. It only has to compile, with exactly these types.
import type * as HeyApi from './generated/hey-api';
import type * as Orval from './generated/orval';

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** Unlike an annotation, it refuses `any`. */
declare function is<Expected>(): <Actual>(
  value: Actual,
  ...mismatch: Same<Actual, Expected> extends true ? [] : [never]
) => void;

export function withHeyApi(
  game: HeyApi.Game,
  event: HeyApi.Event,
  legal: HeyApi.Legal,
  message: HeyApi.ServerMessage,
) {
  is<string>()(game.id);
  is<number>()(event.seq);
  is<number[] | undefined>()(game.type === 'for-sale' ? game.state?.table : undefined);
  is<number>()(legal.type === 'bid' ? legal.min : 0);
  is<HeyApi.Event[]>()(message.type === 'update' ? message.events : []);
  // @ts-expect-error High Bid has no table.
  void (game.type === 'high-bid' && game.state?.table);
}

export function withOrval(
  game: Orval.Game,
  event: Orval.Event,
  legal: Orval.Legal,
  message: Orval.ServerMessage,
) {
  is<string>()(game.id);
  is<number>()(event.seq);
  is<number[] | undefined>()(game.type === 'for-sale' ? game.state?.table : undefined);
  is<number>()(legal.type === 'bid' ? legal.min : 0);
  is<Orval.Event[]>()(message.type === 'update' ? message.events : []);
  // @ts-expect-error High Bid has no table.
  void (game.type === 'high-bid' && game.state?.table);
}
