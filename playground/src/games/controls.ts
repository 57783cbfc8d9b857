// The sliders and choices that several games share. Each starts where the scene's file has it.
import { agentNamed } from '../scene-file';
import type { SceneFile } from '../scene-file';
import type { Choice, Slider } from './game';

export function speed(file: SceneFile, label: string, ...agent: string[]): Slider {
  const start = agentNamed(file, agent[0]).speed ?? 4;
  const max = Math.max(3 * start, 3);
  return {
    label,
    min: 0,
    max,
    step: max > 60 ? 1 : 0.1,
    start,
    entries: (value) => [{ agent, set: { speed: value } }],
  };
}

/** Its right end is no limit. */
export function turnRate(file: SceneFile, label: string, ...agent: string[]): Slider {
  const max = 12;
  return {
    label,
    min: 0.5,
    max,
    step: 0.5,
    start: Math.min(agentNamed(file, agent[0]).turn_rate ?? max, max),
    show: (value) => (value === max ? 'no limit' : `${value} rad/s`),
    entries: (value) => [{ agent, set: { turn_rate: value === max ? null : value } }],
  };
}

export function count(file: SceneFile, label: string, agent: string): Slider {
  const { count: start = 1, max_count: max = start } = agentNamed(file, agent);
  return { label, min: 1, max: Number(max), step: 1, start, entries: (value) => [{ agent, count: value }] };
}

export function skill(file: SceneFile, label: string, agent: string): Slider {
  const start = agentNamed(file, agent).weapon?.skill ?? 1;
  return { label, min: 0, max: 1, step: 0.05, start, entries: (value) => [{ agent, skill: value }] };
}

export function hysteresis(file: SceneFile, label: string, agent: string): Slider {
  const { order } = agentNamed(file, agent);
  const entries = (value: number) => [{ agent, order: { ...order, hysteresis: value } }];
  return { label, min: 0, max: 5, step: 0.1, start: Number(order?.hysteresis), entries };
}

export function tactic(file: SceneFile, agent: string, options: string[]): Choice {
  const { order } = agentNamed(file, agent);
  const entries = (value: string) => [{ agent, order: { ...order, tactic: value } }];
  return { label: 'Tactic', options, start: String(order?.tactic ?? 'follow'), entries };
}
