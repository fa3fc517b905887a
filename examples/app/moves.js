// A form for each kind of legal move. It goes by the fields of the entry, and names no game or move.

/** @import { Legal } from 'outcry' */
import { element, form } from './elements.js';

/**
 * @param {Legal} legal
 * @param {string} label The server's instruction for it.
 * @param {Record<string, string>} names Each card's.
 * @param {(fields: object) => Promise<unknown>} move
 */
export function moveForms(legal, label, names, move) {
  /** @param {string | number} card */
  const nameOf = (card) => names[card] ?? String(card);

  if ('min' in legal) {
    const [min, max, step] = [legal.min, legal.max, legal.step].map(String);
    const range = { type: 'number', required: true, min, max, step, value: min, ariaLabel: label };
    const amount = element('input', range);
    return [form(label, () => move({ amount: amount.valueAsNumber }), amount)];
  }
  if ('cards' in legal) {
    const options = legal.cards.map((card) => element('option', {}, nameOf(card)));
    const choice = element('select', { ariaLabel: label }, ...options);
    return [form(label, () => move({ card: legal.cards[choice.selectedIndex] }), choice)];
  }
  if ('markets' in legal) {
    const forms = legal.markets.map(({ market, offers }) => {
      const boxes = offers.map(({ card }) => element('input', { type: 'checkbox', value: card }));
      const cards = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
      const fields = boxes.map((box) => element('label', {}, box, nameOf(box.value)));
      return form('Choose these', () => move({ market, cards: cards() }), ...fields);
    });
    return [element('p', {}, label), ...forms];
  }
  return [form(label, () => move({}))];
}
