/** A network as its data file holds it. */
export interface Weights {
  /** The number of inputs, then of each layer's units. Those are multiples of 4. */
  readonly sizes: readonly number[];
  /** For each layer: a row of weights for each of its inputs, and then a row of biases. */
  readonly layers: readonly (readonly number[])[];
}

export class Layer {
  readonly output: Float64Array;
  /** The places of the inputs that were not 0 in the last run. Most are 0, and cost nothing. */
  readonly active: Int32Array;
  activeCount = 0;

  constructor(
    readonly input: Float64Array,
    readonly weights: Float64Array,
    /** 0 for a rectified layer, and -Infinity for the last. */
    private readonly floor: number,
  ) {
    this.output = new Float64Array(weights.length / (input.length + 1));
    this.active = new Int32Array(input.length);
  }

  run(): void {
    const { input, output, weights, active, floor } = this;
    const width = output.length;
    const biases = input.length * width;
    let count = 0;
    for (let place = 0; place < input.length; place++) {
      if (input[place] !== 0) active[count++] = place;
    }
    this.activeCount = count;

    // Four units at a time, so that their sums stay in registers.
    for (let unit = 0; unit < width; unit += 4) {
      let a = weights[biases + unit] as number;
      let b = weights[biases + unit + 1] as number;
      let c = weights[biases + unit + 2] as number;
      let d = weights[biases + unit + 3] as number;
      for (let index = 0; index < count; index++) {
        const place = active[index] as number;
        const value = input[place] as number;
        const at = place * width + unit;
        a += value * (weights[at] as number);
        b += value * (weights[at + 1] as number);
        c += value * (weights[at + 2] as number);
        d += value * (weights[at + 3] as number);
      }
      output[unit] = a > floor ? a : floor;
      output[unit + 1] = b > floor ? b : floor;
      output[unit + 2] = c > floor ? c : floor;
      output[unit + 3] = d > floor ? d : floor;
    }
  }
}

/** A small feed-forward network. `clear` it, `feed` it each input in order, and `run` it. */
export class Network {
  readonly input: Float64Array;
  readonly layers: readonly Layer[];
  private readonly output: Float64Array;
  private fed = 0;

  constructor({ sizes, layers }: Weights) {
    let values = (this.input = new Float64Array(sizes[0] ?? 0) as Float64Array);
    this.layers = layers.map((weights, depth) => {
      const floor = depth === layers.length - 1 ? -Infinity : 0;
      const layer = new Layer(values, Float64Array.from(weights), floor);
      values = layer.output;
      return layer;
    });
    this.output = values;
  }

  clear(): void {
    this.input.fill(0);
    this.fed = 0;
  }

  feed(value: number): void {
    this.input[this.fed++] = value;
  }

  /** Feeds `count` inputs: a 1 at `place`, and 0s round it. */
  feedOneOf(place: number, count: number): void {
    this.input[this.fed + place] = 1;
    this.fed += count;
  }

  /** The result is overwritten by the next run. */
  run(): Float64Array {
    if (this.fed > this.input.length) throw new RangeError('The weights are for fewer inputs');
    for (const layer of this.layers) layer.run();
    return this.output;
  }
}
