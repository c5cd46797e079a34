// A player's hands on a battle from the roster.
import { button, openTab, order } from '../support/campaign.js';

/** Fills in one unit that is not on the roster: the first of the list called "Enemy" or "Ally". */
export async function describe(page, list, fields) {
  const unit = page.getByRole('list', { name: list }).getByRole('listitem').first();
  for (const [label, value] of Object.entries(fields)) {
    const field = unit.getByLabel(label, { exact: true });
    await (['Unit', 'Name', 'How many'].includes(label) ? field.fill(String(value)) : field.selectOption(value));
  }
}

export async function giveBattle(page, title, enemy) {
  await openTab(page, 'Battles');
  await button(page, 'Give battle').click();
  if (enemy.Name) await page.getByLabel('Duel', { exact: true }).check();
  await page.getByLabel('What it will be called').fill(title);
  await describe(page, 'Enemy', enemy);
}

export async function begin(page) {
  await button(page, 'Begin the battle').click();
  await button(page, 'Play to the end').waitFor();
}

/**
 * Plays the battle out, and then overrules the dice as a referee may, so that the story does not hang on them:
 * it is a victory, and these are all the losses.
 */
export async function win(page, losses) {
  await button(page, 'Play to the end').click();
  await button(page, 'Count the cost').click();
  const fields = page.getByRole('dialog').getByRole('spinbutton');
  await fields.first().waitFor();
  const rolled = await fields.evaluateAll((all) =>
    all.filter(({ value }) => value !== '0').map(({ labels }) => [labels[0].textContent, 0]),
  );
  await order(page, { victory: true, ...Object.fromEntries(rolled), ...losses });
  await page.getByText('is in the books').waitFor();
}
