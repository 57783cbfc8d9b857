import type { Resolver } from 'harrier/files';

import type { Point } from '../geometry';
import type { Entry, SceneFile } from '../scene-file';
import type { Session } from '../session';

export interface Score {
  /** Seconds since a judge last set it to 0. */
  streak: number;
  best: number;
  tallies: Record<string, number>;
}

export interface Slider {
  label: string;
  min: number;
  max: number;
  step: number;
  start: number;
  show?(value: number): string;
  /** It waits until it is let go, because each change is slow. */
  isHeavy?: boolean;
  entries(value: number): Entry[];
}

export interface Choice {
  label: string;
  options: string[];
  start: string;
  entries(value: string): Entry[];
}

export type Control = Slider | Choice;

export type Overlay = 'mesh' | 'paths' | 'field' | 'sight' | 'moods' | 'aim' | 'time';

/** A scene, the visitor's part in it, and how that is scored. All movement is the library's. */
export interface Game {
  id: string;
  title: string;
  blurb: string;
  text: string;
  resolver?: Resolver;
  /** The name of the agent that the visitor moves. */
  player: string;
  /** The names of those that are drawn with no face. */
  things?: string[];
  controls(file: SceneFile): Control[];
  overlays: Overlay[];
  /** If given, the player does not follow the pointer, and a click does this. */
  click?(point: Point, session: Session): Entry;
  /** A click on a part of the level that the player cannot reach puts it there. */
  mayJump?: boolean;
  /** What the score calls the streak, if it shows it, and which tallies it shows. */
  streak?: string;
  tallies?: string[];
  /** Keeps the score, after each step. */
  judge?(session: Session, score: Score): void;
  /** Its level has an up and a down, so the view may not turn to fit a phone. */
  isUpright?: boolean;
}
