import { Player } from './player.js';

export const device = { serviceWorkers: 'allow' };

export const inFirefox = () => true;

export const tests = {
  async 'after one visit the page reloads and reopens offline'(player, page) {
    await player.sees('footer', 'works offline');
    await player.withoutServer(async () => {
      await player.reload();
      await player.sample('age-of-magic');
      await player.start();
      const again = new Player(await page.context().newPage());
      await again.page.goto(new URL('index.html', page.url()).href);
      await again.sees('#battle-name', 'Darius');
    });
  },
};
