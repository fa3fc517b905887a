import { itemAt, range } from '../../src/base/lists.js';
import { toThousandths } from '../../src/base/statistics.js';
import { Network, type Layer, type Weights } from '../../src/bots/network.js';
import type { RandomSource } from '../../src/bots/random-source.js';

const MOMENTUM = 0.9;
const SCALE_MEMORY = 0.995;
/** The last layer starts small, so that a new network has no strong opinion. */
const LAST_LAYER_SCALE = 0.05;

class LayerLearner {
  /** By unit: the loss's slope. */
  readonly errors: Float64Array;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  private readonly erring: Int32Array;

  constructor(private readonly layer: Layer) {
    this.errors = new Float64Array(layer.output.length);
    this.erring = new Int32Array(layer.output.length);
    this.gradient = new Float64Array(layer.weights.length);
    this.mean = new Float64Array(layer.weights.length);
    this.square = new Float64Array(layer.weights.length);
  }

  /** Adds to the gradient, and passes the errors to the layer before, if there is one. */
  propagate(before: Float64Array | undefined): void {
    const { errors, erring, gradient } = this;
    const { input, weights, active, activeCount } = this.layer;
    const width = errors.length;
    let count = 0;
    for (let unit = 0; unit < width; unit++) {
      if (errors[unit] === 0) continue;
      erring[count++] = unit;
      (gradient[input.length * width + unit] as number) += errors[unit] as number;
    }
    before?.fill(0);
    for (let index = 0; index < activeCount; index++) {
      const place = active[index] as number;
      const value = input[place] as number;
      let passed = 0;
      for (let next = 0; next < count; next++) {
        const unit = erring[next] as number;
        const error = errors[unit] as number;
        (gradient[place * width + unit] as number) += value * error;
        passed += error * (weights[place * width + unit] as number);
      }
      if (before) before[place] = passed;
    }
  }

  step(rate: number): void {
    const { gradient, mean, square } = this;
    const { weights } = this.layer;
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at] as number;
      const drift = (mean[at] = MOMENTUM * (mean[at] as number) + (1 - MOMENTUM) * slope);
      const scale = (square[at] =
        SCALE_MEMORY * (square[at] as number) + (1 - SCALE_MEMORY) * slope * slope);
      (weights[at] as number) -= (rate * drift) / (Math.sqrt(scale) + 1e-8);
    }
    gradient.fill(0);
  }
}

/** Trains a Network by backpropagation, with Adam's steps. */
export class Learner {
  readonly network: Network;
  private readonly layers: readonly LayerLearner[];
  private steps = 0;

  constructor(private readonly start: Weights) {
    this.network = new Network(start);
    this.layers = this.network.layers.map((layer) => new LayerLearner(layer));
  }

  /** `errors` are the loss's slopes at the outputs of the network's last run. */
  learn(errors: ArrayLike<number>): void {
    const { layers } = this;
    itemAt(layers, layers.length - 1).errors.set(errors);
    for (let depth = layers.length - 1; depth >= 0; depth--) {
      itemAt(layers, depth).propagate(depth > 0 ? itemAt(layers, depth - 1).errors : undefined);
    }
  }

  /** Applies all that it has learnt since the last step. */
  step(rate: number): void {
    this.steps++;
    const warmUp = Math.sqrt(1 - SCALE_MEMORY ** this.steps) / (1 - MOMENTUM ** this.steps);
    for (const layer of this.layers) layer.step(rate * warmUp);
  }

  weights(): Weights {
    // Three decimals keep a data file small, and lose no strength.
    const layers = this.network.layers.map(({ weights }) => [...weights].map(toThousandths));
    return { sizes: this.start.sizes, layers };
  }
}

export function randomWeights(sizes: readonly number[], rng: RandomSource): Weights {
  const layers = sizes.slice(1).map((width, depth) => {
    const inputs = itemAt(sizes, depth);
    const reach = Math.sqrt(6 / inputs) * (depth === sizes.length - 2 ? LAST_LAYER_SCALE : 1);
    return range(0, (inputs + 1) * width - 1).map((at) =>
      at < inputs * width ? rng.between(-reach, reach) : 0,
    );
  });
  return { sizes, layers };
}
