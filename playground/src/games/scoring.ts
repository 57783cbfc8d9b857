import type { AgentId } from 'harrier/files';

import { distance } from '../geometry';
import { agentNamed } from '../scene-file';
import type { Session } from '../session';
import type { Game, Score } from './game';

export function tally(score: Score, name: string): void {
  score.tallies[name] = (score.tallies[name] ?? 0) + 1;
}

/** Or is within the reach that the scene's file gives it. */
export function touchesPlayer(session: Session, other: AgentId): boolean {
  const [a, b] = [session.idOf(session.game.player), other].map((id) => session.world.state(id));
  const { order } = agentNamed(session.file, session.agent(other)?.group ?? '');
  return distance(a.position, b.position) <= 1.1 * Number(order?.reach ?? a.radius + b.radius);
}

export function judgeCatches(session: Session, score: Score): void {
  const player = session.idOf(session.game.player);
  for (const { kind, target } of session.world.events()) {
    if (kind !== 'caught' || target !== player) continue;
    tally(score, 'Caught');
    score.streak = 0;
  }
  // A chaser says `caught` once, however long it stays.
  const nearest = player && session.world.nearestBody(session.world.position(player), { except: player }).agent;
  if (nearest && session.world.explain(nearest).target === player && touchesPlayer(session, nearest)) score.streak = 0;
}

type Scoring = Pick<Game, 'streak' | 'tallies' | 'judge'>;

export const byCatches: Scoring = { streak: 'Free for', tallies: ['Caught'], judge: judgeCatches };

export const byHits: Scoring = {
  streak: 'Unhurt for',
  tallies: ['Hits taken'],
  judge(session, score) {
    for (const { event } of session.scene.events()) {
      if (event !== 'hit') continue;
      tally(score, 'Hits taken');
      score.streak = 0;
    }
  },
};
