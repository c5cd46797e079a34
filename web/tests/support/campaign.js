/** A campaign on the shelf, after these commands; `run` works on it from the terminal. */
export async function found({ server }, company, script = '') {
  const { id, file } = await server.call('campaigns new', { company });
  if (script) server.run(['-c', file, 'batch'], script);
  return { id, run: (...words) => server.run(['-c', file, ...words]) };
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name }).click();

/** Fills the open dialog's fields by their labels, and sends it. */
export async function order(page, fields, beforeSending) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: value !== true });
    if (value === true) await field.check();
    else if (await field.evaluate((control) => control.tagName === 'SELECT'))
      await field.selectOption({ label: value });
    else await field.fill(String(value));
  }
  await beforeSending?.(dialog);
  await dialog.locator('[type=submit]').click();
  await dialog.waitFor({ state: 'detached' });
}

/** Presses a button, and sends the form that it opens. */
export async function orderBy(page, name, fields = {}) {
  await button(page, name).click();
  await order(page, fields);
}

/** The same, for an offer in the menu of a unit, party, place or deal. */
export async function orderFor(page, name, offer, fields = {}, beforeSending) {
  await page.getByLabel(`Orders for ${name}`, { exact: true }).click();
  await button(page, offer).click();
  await order(page, fields, beforeSending);
}
