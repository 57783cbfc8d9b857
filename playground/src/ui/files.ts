import type { Game } from '../games/game';
import { openFiles, readFiles } from '../games/own-files';
import type { Files } from '../games/own-files';
import type { Session } from '../session';
import { element, make } from './dom';
import { complain, say } from './message';

/** Takes files that are chosen or dropped, and reads them again when their options change. */
export function listenForFiles(start: (game: Game) => void): void {
  let files: Files | undefined;
  const typed = (id: string) => element<HTMLInputElement>(id).value.trim();
  const open = () => {
    const solid = typed('solid').split(/\s*,\s*/);
    const noWalls = element<HTMLInputElement>('no-walls').checked;
    if (files)
      start(openFiles(files, { solid: noWalls ? [] : solid.filter(Boolean), noWalls, level: typed('level-name') }));
  };
  const take = async (chosen: File[]) => {
    if (chosen.length === 0) return;
    files = await readFiles(chosen);
    element('level-options').hidden = false;
    open();
  };

  const chooser = element<HTMLInputElement>('chooser');
  chooser.addEventListener('change', () => {
    take([...(chooser.files ?? [])]).catch(complain);
    chooser.value = '';
  });
  element('level-options').addEventListener('change', () => {
    try {
      open();
    } catch (error) {
      complain(error);
    }
  });
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dropping');
    take([...(event.dataTransfer?.files ?? [])]).catch(complain);
  });
}

export function save(session: Session): void {
  const href = URL.createObjectURL(new Blob([session.replay()], { type: 'application/json' }));
  const download = `${session.game.id}-replay.json`;
  make('a', { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(`Saved ${download}. "harrier run" plays all that you did again, and ends in the hash ${session.scene.hash()}.`);
}
