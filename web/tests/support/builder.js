// A player's hands on the builder.
import { button, centre, prompt } from './tabletop.js';

export const form = (page, name) => page.getByRole('group', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const firstChance = async (page) => Number((await form(page, 'Chance to win').innerText()).match(/(\d+)%/)?.[1]);

export async function build(muster, kind) {
  const page = await muster.open();
  await page.getByRole('button', { name: `New ${kind}` }).click();
  await page.getByRole('heading', { name: `Build a ${kind}` }).waitFor();
  return page;
}

/** A point in the hex, whether or not it bears a name. */
export async function hex(page, name) {
  const [x, y] = await centre(page.locator(`.terrain [data-hex="${name}"]`));
  return [x, y + 6];
}

export async function begin(page) {
  await button(page, 'Begin the battle').click();
  await prompt(page).waitFor();
}
