import { expect, test } from 'vitest';
import { match, segmentsOf } from '../src/frame/route';
import { percent } from '../src/ui/text';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';

const muster = useMuster();

test('a route gives its parts, decoded', () => {
  expect(match('/battle/:id', segmentsOf('#/battle/a%2Fb'))).toEqual({ id: 'a/b' });
  expect(match('/battle/:id', segmentsOf('#/battle'))).toBeNull();
  expect(segmentsOf('#/100%')).toEqual(['100%']);
});

test('only a certainty reads as 0% or 100%', () => {
  expect([0, 0.001, 0.523, 0.999, 1].map((chance) => percent(chance))).toEqual(['0%', '<1%', '52%', '>99%', '100%']);
});

test('the theme follows the system until the player chooses, and the choice outlives a reload', async () => {
  const page = await muster.open('', { dark: true });
  const theme = () => page.locator('html').getAttribute('data-theme');
  await page.getByRole('heading', { name: 'Muster', exact: true }).waitFor();
  expect(await theme()).toBe('dark');
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'home');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('button', { name: 'Light theme' }).click();
  await page.reload();
  await expect.poll(theme).toBe('light');
});

test('an unknown address offers the way back', async () => {
  const page = await muster.open('#/no/such/view');
  await page.getByRole('link', { name: 'Back to the first screen' }).click();
  await expect.poll(() => page.locator('h1').textContent()).toBe('Muster');
});
