// Games of sight.
import { agentNamed } from '../scene-file';
import { speed, turnRate } from './controls';
import type { Game, Match } from './game';
import { judgeCatches, tally, touchesPlayer } from './scoring';
import { shipped } from './shipped';

export const rabbit: Game = {
  ...shipped('rabbit-finds-master', (file) => {
    Object.assign(agentNamed(file, 'master').order ?? {}, { mode: 'loop', wait: 1 });
  }),
  title: 'Hide from the rabbit',
  blurb: 'It waits while it sees you, and hops along its waypoints when it does not. Stay out of its sight.',
  player: 'master',
  controls: (file) => [
    speed(file, 'Its speed', 'rabbit'),
    turnRate(file, 'Its turn rate', 'rabbit'),
    speed(file, 'Your speed', 'master'),
  ],
  overlays: ['paths'],
  streak: 'Hidden for',
  judge(match, score) {
    const [eye, master] = ['rabbit', 'master'].map((name) => match.world.position(match.idOf(name)));
    const level = match.world.level();
    if (level.canSee(eye, master)) score.streak = 0;
    level.free();
  },
};

const guards = ['guard', 'sentry'];
const den = [9, 18.8];
const hoards = [
  [32, 3],
  [1.5, 1.5],
  [34, 18],
  [10, 1.5],
];

/** A guard who kept his place or his memory would wait at the den, and catch the thief for ever. */
function sendBack(match: Match, guard: string): void {
  const { position, order } = agentNamed(match.file, guard);
  match.rule({ agent: guard, teleport: position, order: { type: 'stop' } });
  match.rule({ agent: guard, order });
}

export const stealth: Game = {
  ...shipped('stealth', (file) => {
    delete file.script;
    const guard = agentNamed(file, 'guard');
    const order = {
      type: 'guard',
      ...guard.order,
      points: [
        [24.5, 2],
        [24.5, 18],
        [33, 15],
        [24.5, 12],
      ],
    };
    file.agents.push(
      { ...guard, name: 'sentry', position: [24.5, 8], heading: -1.57, order },
      { name: 'gold', position: hoards[0], radius: 0.4, speed: 0, color: 'yellow' },
    );
    Object.assign(agentNamed(file, 'thief'), { position: den, order: { type: 'patrol', points: [hoards[0], den] } });
  }),
  title: 'Sneak past the guards',
  blurb:
    'Fetch the gold, and lose it all if you are caught. Guards know only what they see, and search where they lost you. Click the door to shut it.',
  player: 'thief',
  things: ['gold'],
  controls: (file) => [
    speed(file, 'Their speed', ...guards),
    turnRate(file, 'Their turn rate', ...guards),
    {
      label: 'Their sight',
      min: 2,
      max: 30,
      step: 1,
      start: agentNamed(file, 'guard').senses?.range ?? 10,
      entries: (range: number) => [{ agent: guards, set: { senses: { range } } }],
    },
    speed(file, 'Your speed', 'thief'),
  ],
  overlays: ['sight'],
  tallies: ['Gold', 'Spotted', 'Caught'],
  judge(match, score) {
    if (judgeCatches(match, score)) {
      score.tallies.Gold = 0;
      match.rule({ agent: 'thief', teleport: den });
      for (const name of guards) sendBack(match, name);
    }
    if (match.world.events().some(({ kind }) => kind === 'spotted')) tally(score, 'Spotted');
    if (!touchesPlayer(match, match.idOf('gold'))) return;
    tally(score, 'Gold');
    const { x } = match.world.position(match.idOf('gold'));
    const found = hoards.findIndex(([hoard]) => Math.abs(hoard - x) < 1);
    match.rule({ agent: 'gold', teleport: hoards[(found + 1) % hoards.length] });
  },
};
