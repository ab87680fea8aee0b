import { readFileSync } from 'node:fs';
import { transformSync } from 'rolldown/utils';

/** Lets a page import this repository's files from `/source/`, and gives it a voice. */
export async function equip(page) {
  await page.route('/source/**', (route) => {
    const path = new URL(route.request().url()).pathname.replace(
      '/source/',
      '',
    );
    const { code } = transformSync(path, readFileSync(path, 'utf8'));
    return route.fulfill({ contentType: 'text/javascript', body: code });
  });
  await page.addInitScript(() => {
    speechSynthesis.getVoices = () => [{ lang: 'en', localService: true }];
    speechSynthesis.speak = () => {};
    window.SpeechSynthesisUtterance = class {};
  });
}
