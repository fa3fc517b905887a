const PAINTS = {
  white: '#fffdf6',
  cream: '#f6e3b8',
  sand: '#dfb97c',
  wood: '#b57a45',
  bark: '#7a4d2e',
  brick: '#d9674c',
  red: '#c23b3b',
  pink: '#f2b0b0',
  gold: '#f3c242',
  leaf: '#6fb05c',
  pine: '#2f7d56',
  ice: '#cfeaf7',
  water: '#58a9dc',
  navy: '#33508f',
  plum: '#8b5fb0',
  silver: '#d3d8de',
  stone: '#a3a8ad',
  slate: '#5d6877',
  black: '#2b2622',
  line: 'none',
};

/** Outlined shapes on a 60 by 60 canvas: an SVG path for each colour, drawn in order. */
export type Drawing = Partial<Record<keyof typeof PAINTS, string>>;

export function Picture({ drawing }: { drawing: Drawing }) {
  return (
    <svg class="picture" viewBox="0 0 60 60" aria-hidden="true">
      {Object.entries(drawing).map(([paint, path]) => (
        <path key={paint} d={path} fill={PAINTS[paint as keyof Drawing]} />
      ))}
    </svg>
  );
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function oval(x: number, y: number, across: number, up = across): string {
  const half = `a${across} ${up} 0 1 1`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** An arch whose base is at y = `foot`. */
export function arch(x: number, foot: number, width: number, height: number): string {
  return `M${x} ${foot}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${foot}z`;
}

/** A triangle whose base is at y = `foot`. */
export function gable(x: number, foot: number, width: number, height: number): string {
  return `M${x} ${foot}l${width / 2} ${-height}L${x + width} ${foot}z`;
}

/** The same box at every crossing of `xs` and `ys`. */
export function panes(xs: number[], ys: number[], width: number, height: number): string {
  return xs.flatMap((x) => ys.map((y) => box(x, y, width, height))).join('');
}
