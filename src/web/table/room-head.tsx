import { stageOf } from '../../match/words/stage.js';
import { tournamentLink } from '../routes.js';
import { titleOf } from '../terms.js';
import { Sheet } from '../ui/sheet.js';
import type { GameProps } from './live.js';
import { PauseChip } from './pause.js';
import { RulesText } from './rules-text.js';
import type { SideState } from './side.js';

export function RoomHead({ kit, game, live, side }: GameProps & { side: SideState }) {
  const { tournament } = game;
  const recap = game.status === 'active' ? live.recap : undefined;
  return (
    <header class="room-head hstack wide">
      <hgroup class="cluster">
        <h1 class="name" title={titleOf(game)}>
          {tournament ? <a href={tournamentLink(tournament.id)}>{titleOf(game)}</a> : titleOf(game)}
        </h1>
        <p class="name">{recap?.stage ?? stageOf(kit.words, game)}</p>
      </hgroup>
      <PauseChip kit={kit} game={live.current ?? game} live={live} />
      {side.unread.count > 0 && (
        <button type="button" class="badge" onClick={side.revealChat}>
          {side.unread.count} unread
        </button>
      )}
      <Sheet class="help" label="How to play" opener="?" title={`How to play ${kit.words.name}`}>
        <RulesText kit={kit} options={game.options} />
      </Sheet>
    </header>
  );
}
