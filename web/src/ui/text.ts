export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "52%". A chance that is not certain never rounds to 0% or 100%. */
export function percent(chance: number, digits = 0): string {
  const least = 10 ** -digits;
  const points = chance * 100;
  if (chance > 1e-9 && points < least) return `<${least}%`;
  if (chance < 1 - 1e-9 && points > 100 - least) return `>${100 - least}%`;
  return `${points.toFixed(digits)}%`;
}

export const withCommas = (number: number): string => number.toLocaleString('en', { maximumFractionDigits: 2 });

/** "+1", "−2", "0". */
export const signed = (number: number): string => (number < 0 ? `−${-number}` : `${number > 0 ? '+' : ''}${number}`);

/** "1 rider", "1,200 riders". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;
