// A player's hands on the tabletop.
import { expect } from 'vitest';

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const token = (page, name) => page.locator('.battlefield').getByRole('button', { name: `${name}, ` });
export const told = (page, name) => token(page, name).locator('.spoken').textContent();
export const prompt = (page) => page.getByRole('region', { name: 'The next step' });
export const log = (page) => page.getByRole('log').innerText();
export const step = async (page) => Number(await page.locator('.tabletop').getAttribute('data-step'));

/** Does something that the battle answers, and waits until the answer is drawn. */
export async function play(page, move) {
  const before = await step(page);
  await move();
  await expect.poll(() => step(page)).not.toBe(before);
}

export const press = (page, name) => play(page, () => button(page, name).click());

export async function typeDice(page, text) {
  await page.getByLabel('Or your own dice').fill(text);
  await press(page, 'Use');
}

/** Takes standing orders and rolls until the next step's heading matches. */
export async function playUntil(page, wanted) {
  while (!wanted.test(await prompt(page).getByRole('heading').innerText())) {
    await play(page, () => prompt(page).locator('.lead').click());
  }
}

/** Opens one of the referee's forms and fills it in, by label. */
export async function rule(page, title, fields, send) {
  await button(page, 'Referee').click();
  await button(page, title).click();
  const form = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = form.getByLabel(label, { exact: true });
    if (await field.evaluate((element) => element.matches('select'))) await field.selectOption(value);
    else await field.fill(value);
  }
  await button(form, send).click();
  await form.waitFor({ state: 'detached' });
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, piece, [x, y]) {
  await page.mouse.move(...(await centre(piece)));
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
}

export async function finish(page) {
  await press(page, 'Play to the end');
  await button(page, 'Copy the report').waitFor();
}
