import './oracle.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Store, type ToolProps, useQuery } from '../frame';
import { call } from '../transport';
import { Button, percent, ProblemNote, TextField, toast, withCommas } from '../ui';
import { Results } from './ResultCards';
import { addResult, type Roll } from './results';
import { useFocus } from './useFocus';

const commonDice = ['d4', 'd6', '2d6', 'd8', 'd10', 'd12', 'd20', 'd%'];
const mostBars = 40;
const typed = new Store('2d6');

interface Odds {
  method: string;
  mean: number;
  distribution: Record<string, number>;
}

/** Neighbouring totals share a bar when there are too many, and totals too rare to see are left off. */
function barsOf({ distribution }: Odds): { low: number; high: number; chance: number }[] {
  const all = Object.entries(distribution).map(([total, chance]) => ({ total: Number(total), chance }));
  const tallest = all.reduce((most, { chance }) => Math.max(most, chance), 0);
  const seen = all.filter(({ chance }) => chance > tallest / 500).sort((a, b) => a.total - b.total);
  const band = Math.ceil(seen.length / mostBars);
  return Array.from({ length: Math.ceil(seen.length / band) }, (_, index) => {
    const part = seen.slice(index * band, (index + 1) * band);
    return {
      low: part[0].total,
      high: part[part.length - 1].total,
      chance: part.reduce((sum, { chance }) => sum + chance, 0),
    };
  });
}

function DiceOdds({ expression }: { expression: string }): JSX.Element | null {
  const { data, problem } = useQuery<Odds>('odds', expression.trim() ? { file: [expression] } : null, {
    delay: 150,
    live: false,
  });
  if (!data?.distribution || problem) return null;
  const bars = barsOf(data);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <figure class="dice-odds">
      <div aria-hidden="true">
        {bars.map(({ low, high, chance }) => (
          <span
            key={low}
            title={`${low === high ? low : `${low} to ${high}`}: ${percent(chance, 1)}`}
            style={{ height: `${(100 * chance) / tallest}%` }}
          />
        ))}
      </div>
      <figcaption class="muted">
        <span>{withCommas(bars[0].low)}</span>
        <span>
          Mean {withCommas(data.mean)}, {data.method}
        </span>
        <span>{withCommas(bars[bars.length - 1].high)}</span>
      </figcaption>
    </figure>
  );
}

/** `brief` leaves out all but the field and its button. */
export function DiceForm({ brief }: { brief?: boolean }): JSX.Element {
  const form = useFocus(!brief);
  const expression = typed.use();
  const [problem, setProblem] = useState<Error>();
  const roll = async (dice: string): Promise<void> => {
    typed.set(dice);
    try {
      const rolled = await call<Roll & { warnings: string[] }>('roll', { expression: [dice] });
      for (const warning of rolled.warnings) toast(warning, { tone: 'warn' });
      addResult({ roll: rolled });
      setProblem(undefined);
    } catch (failure) {
      setProblem(failure as Error);
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void roll(expression);
  };
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <div class="row end nowrap">
        <TextField
          class="grow"
          label="Dice to roll"
          placeholder="4d6kh3, 3d6!, 10d6>=5"
          value={expression}
          onChange={(text) => typed.set(text)}
        />
        <Button kind={brief ? 'plain' : 'primary'} icon="dice" submit>
          Roll
        </Button>
      </div>
      <ProblemNote problem={problem} />
      {!brief && (
        <>
          <div class="even-buttons">
            {commonDice.map((dice) => (
              <Button key={dice} onClick={() => void roll(dice)}>
                {dice}
              </Button>
            ))}
          </div>
          <small class="muted">
            Keep <code>4d6kh3</code>, drop <code>4d6dl1</code>, explode <code>3d6!</code>, reroll <code>2d6r1</code>,
            count <code>10d6&gt;=5</code>. Also <code>d66</code>, <code>4dF</code> and arithmetic.
          </small>
          <DiceOdds expression={expression} />
        </>
      )}
    </form>
  );
}

export default function DiceBox({ close }: ToolProps): JSX.Element {
  return (
    <div class="stack oracle">
      <DiceForm />
      <Results close={close} />
    </div>
  );
}
