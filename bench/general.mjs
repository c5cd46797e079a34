// How often the general beats standing orders, on mirrored battles made up from a seed, with sides swapped.
// Usage: node bench/general.mjs [FIRST_SEED] [THOUSANDS_OF_POSITIONS]
import { report, run, scratchFolder } from './measure.mjs';

const [firstSeed = 90_000, search = 150] = process.argv.slice(2).map(Number);
const decidedGames = 400;
const home = scratchFolder();
const columns = 7;
const rows = 5;

/** A Lehmer generator, since Node's own takes no seed. */
function dealer(seed) {
  let state = seed + 1;
  const below = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
  for (let warming = 0; warming < 5; warming++) below(2);
  return { below, pick: (items) => items[below(items.length)] };
}

// With an odd number of columns, the left and right halves of the grid are mirror images.
const hex = (column, row, mirrored) => `0${mirrored ? columns + 1 - column : column}0${row}`;

function mirroredBattle(kind, seed) {
  const { below, pick } = dealer(seed);
  const ground = kind === 'mass' ? ['cover', 'cover', 'impassable'] : ['cover', 'rough', 'fortified', 'impassable'];
  const zone = Array.from({ length: 4 }, () => {
    const [column, row] = [3 + below(2), 1 + below(rows)];
    return { hexes: [hex(column, row, false), hex(column, row, true)], [pick(ground)]: true };
  });
  const army = Array.from({ length: 3 + below(3) }, () => ({
    type: pick(['infantry', 'infantry', 'pikemen', 'archers', 'cavalry', 'horse archers']),
    count: (10 + below(16)) * (kind === 'mass' ? 100 : 1),
    armor: pick(['none', 'light', 'medium']),
    training: pick(['drilled', 'trained', 'veteran']),
    place: [1 + below(2), 1 + below(rows)],
  }));
  const unit = ['West', 'East'].flatMap((side) =>
    army.map(({ place, ...keys }, index) => ({
      ...keys,
      name: `${side} ${index + 1}`,
      side,
      zone: hex(...place, side === 'East'),
    })),
  );
  return { kind, ...(kind === 'mass' && { scale: 400 }), grid: { columns, rows }, zone, unit };
}

function winShare(kind) {
  const tally = { won: 0, decided: 0, drawn: 0 };
  for (let seed = firstSeed; tally.decided < decidedGames; seed++) {
    const scenario = JSON.stringify(mirroredBattle(kind, seed));
    for (const side of ['West', 'East']) {
      const words = [
        'fight',
        '--scenario',
        scenario,
        '--commander',
        `${side}=general`,
        '--search',
        `${search}`,
        '--seed',
        `${seed}`,
        '--json',
      ];
      const { winner } = JSON.parse(run(words, { home }).out);
      tally[winner === null ? 'drawn' : 'decided']++;
      if (winner === side) tally.won++;
    }
  }
  return {
    name: `${kind}: won of ${tally.decided} decided (${tally.drawn} drawn)`,
    value: (100 * tally.won) / tally.decided,
    unit: '%',
    over: 70,
  };
}

report(`The general against standing orders, at --search ${search}`, [winShare('mass'), winShare('skirmish')]);
