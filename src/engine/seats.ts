/** Seats are numbered from 0; clockwise is the next number, wrapping round. */
export type Seat = number;

export function perSeat<T>(seats: number, value: (seat: Seat) => T): T[] {
  const values: T[] = new Array<T>(seats);
  for (let seat = 0; seat < seats; seat++) values[seat] = value(seat);
  return values;
}

/** Every seat once, starting with `first`. */
export function clockwiseFrom(first: Seat, seats: number): Seat[] {
  return perSeat(seats, (step) => (first + step) % seats);
}

export function seatsWhere<T>(values: readonly T[], test: (value: T) => boolean): Seat[] {
  const found: Seat[] = [];
  values.forEach((value, seat) => {
    if (test(value)) found.push(seat);
  });
  return found;
}
