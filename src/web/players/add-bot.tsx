import { useState } from 'preact/hooks';
import type { BotLevel } from '../../client/index.js';
import { Button } from '../ui/controls.js';
import { Choice } from '../ui/fields.js';
import { BOT_LEVELS } from '../words.js';

interface Props {
  label: string;
  /** While false it shows nothing, and keeps the level that was chosen. */
  offered: boolean;
  onAdd: (level: BotLevel) => Promise<unknown>;
}

export function AddBot({ label, offered, onAdd }: Props) {
  const [level, setLevel] = useState<BotLevel>('steady');
  if (!offered) return null;
  return (
    <div class="inline">
      <Choice label={label} value={level} choices={BOT_LEVELS} onChange={setLevel} />
      <Button task={() => onAdd(level)}>Add a bot</Button>
    </div>
  );
}
