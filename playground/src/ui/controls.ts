import type { Choice, Slider } from '../games/game';
import type { Play } from '../play';
import { element, figure, make } from './dom';

function sliderFor(slider: Slider, play: Play): HTMLElement {
  const [min, max, step, value] = [slider.min, slider.max, slider.step, play.valueOf(slider)].map(String);
  const input = make('input', { type: 'range', min, max, step, value, ariaLabel: slider.label });
  const output = make('output');
  const show = (shown: number) => (output.value = (slider.show ?? figure)(shown));
  show(Number(value));
  input.addEventListener('input', () => show(input.valueAsNumber));
  input.addEventListener(slider.isHeavy ? 'change' : 'input', () => play.set(slider, input.valueAsNumber));
  return make('div', { className: 'slider' }, make('span', {}, slider.label), output, input);
}

function choiceFor(choice: Choice, play: Play): HTMLElement {
  const options = choice.options.map((value) => {
    const input = make('input', { type: 'radio', name: choice.label, checked: value === play.valueOf(choice) });
    input.addEventListener('change', () => play.set(choice, value));
    return make('label', {}, input, make('span', {}, value));
  });
  return make('div', { className: 'segments', role: 'radiogroup', ariaLabel: choice.label }, ...options);
}

export function showControls(play: Play): void {
  element('controls').replaceChildren(
    ...play.controls.map((control) => ('options' in control ? choiceFor(control, play) : sliderFor(control, play))),
  );
}
