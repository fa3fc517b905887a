import type { Player } from '../../client/index.js';
import { Choice, Checkbox, type FieldProps } from '../ui/fields.js';
import { clockTerms, USUAL_CLOCK } from './clock-fields.js';

type Visibility = 'public' | 'private';

/** What the forms for a new game and a new tournament both ask. */
export function usualTerms() {
  return {
    name: '',
    clock: USUAL_CLOCK,
    visibility: 'private' as Visibility,
    rated: false,
    invitees: [] as readonly Player[],
  };
}

export function termsInRequest({
  clock,
  visibility,
  rated,
  invitees,
}: ReturnType<typeof usualTerms>) {
  return { ...clockTerms(clock), visibility, rated, invitees: invitees.map(({ id }) => id) };
}

export function VisibilityChoice(props: FieldProps<Visibility>) {
  const choices = [
    ['private', 'By invitation'],
    ['public', 'Anyone'],
  ] as const;
  return <Choice label="Who can join" choices={choices} {...props} />;
}

export function RatedCheckbox(props: FieldProps<boolean>) {
  return (
    <Checkbox {...props}>
      Rated <small>(standard rules, and no built-in bots)</small>
    </Checkbox>
  );
}
