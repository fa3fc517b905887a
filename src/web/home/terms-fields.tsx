import { Choice, Tick } from '../ui/fields.js';

export type Visibility = 'public' | 'private';

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function VisibilityChoice(props: Props<Visibility>) {
  const choices = [
    ['private', 'By invitation'],
    ['public', 'Anyone'],
  ] as const;
  return <Choice label="Who can join" choices={choices} {...props} />;
}

export function RatedTick({ value, onChange }: Props<boolean>) {
  return (
    <Tick checked={value} onChange={onChange}>
      Rated <small>(standard rules, and no built-in bots)</small>
    </Tick>
  );
}
