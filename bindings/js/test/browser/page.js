import { init, loadScene } from 'harrier/files';

async function play() {
  await init();
  const scene = await loadScene('/scenes/cat-tank-mouse.json');
  while (scene.tick() < scene.ticks) scene.step();
  return scene.hash();
}

play()
  .catch(String)
  .then((body) => fetch('/result', { method: 'POST', body }));
