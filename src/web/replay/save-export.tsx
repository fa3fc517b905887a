import type { Game } from '../../client/index.js';
import { useSession } from '../session.js';
import { Button } from '../ui/controls.js';
import { download } from '../ui/download.js';

export function SaveExport({ game: { id, type } }: { game: Game }) {
  const { api } = useSession();
  async function save() {
    const exported = await api.get('/v1/games/{id}/export', { path: { id } });
    download(`${type}-${id}.json`, 'application/json', JSON.stringify(exported));
  }
  return <Button task={save}>Save as a file</Button>;
}
