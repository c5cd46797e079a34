// One whole campaign, played on the page. tests/saga/campaign.sh tells the same story in the terminal.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { booksOf } from './saga/books.js';
import { theHeir } from './saga/heir.js';
import { theWinter } from './saga/winter.js';
import { useMuster } from './support/harness.js';

const muster = useMuster();

test('a stranded company winters in a ruin, and then brings an heir home', { timeout: 400_000 }, async () => {
  // Every later roll follows from this seed and from what is done.
  mkdirSync(join(muster.server.home, 'campaigns'));
  muster.server.run(['new', 'campaigns/saga.muster', '--company', 'The Tallow Men', '--seed', '1']);
  const page = await muster.open();
  await page.getByRole('link', { name: 'The Tallow Men' }).click();
  const books = booksOf(page, (command, args) => muster.server.call(command, args, 'saga'));
  await theWinter(page, books);
  await theHeir(page, books);
});
