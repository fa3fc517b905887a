export interface Action {
  readonly type: string;
}

/** One kind of action that a seat may take now, with its bounds. */
export interface Legal {
  readonly type: string;
}

export interface GameEvent<Type extends string = string, Data extends object = object> {
  readonly type: Type;
  readonly data: Data;
}

/** "Bid for me up to `max`", in one auction. */
export interface StandingOrder {
  readonly auction: number;
  readonly max: number;
}

/** The types of one game. Code outside the engine knows only these general forms. */
export interface GameTypes {
  chosenOptions: object;
  options: object;
  state: object;
  action: Action;
  legal: Legal;
  event: GameEvent;
  view: object;
  order: StandingOrder;
}
