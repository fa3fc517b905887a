import { AllTournaments } from './lists.js';
import { NewTournament } from './new-tournament.js';
import { TournamentPage } from './page.js';
import './tournaments.css';

/** `argument` is a tournament's id, `new`, or nothing. */
export function Tournaments({ argument, invite }: { argument: string; invite?: string }) {
  if (argument === '') return <AllTournaments />;
  if (argument === 'new') return <NewTournament />;
  return <TournamentPage key={invite} id={argument} invite={invite} />;
}
