// The painted world: bringing it in, lining it up, pinning and measuring on it.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { act, Store, useQuery } from '../frame';
import type { Arguments } from '../transport';
import {
  Button,
  Empty,
  FileButton,
  Meter,
  NumberField,
  ProblemNote,
  Segmented,
  Select,
  percent,
  withCommas,
} from '../ui';
import { PlaceDialog } from './dialogs';
import type { ChartReply, Frame, Overview, Party, Picture, Point } from './types';

type Task = 'pin' | 'measure' | 'grid' | 'anchor';

interface Grid {
  style: Picture['grid'];
  apart?: number;
  size?: number;
  stretch?: number;
  miles?: number;
  offset: '' | 'even' | 'odd';
}

export interface PictureTools {
  task: Task;
  setTask: (task: Task) => void;
  points: Point[];
  pick: (point: Point) => void;
  clear: () => void;
  grid: Grid;
  setGrid: (grid: Grid) => void;
  gridArguments: Arguments;
  /** The grid as it would be if saved. */
  frame?: Frame;
  preview?: Picture;
  problem?: Error;
}

const upload = new Store<{ stage: string; share: number; stop: () => void } | null>(null);

async function bringPicture(file: File): Promise<void> {
  const stopping = new AbortController();
  const show = (stage: string) => (share: number) => upload.set({ stage, share, stop: () => stopping.abort() });
  show('Sending the picture')(0);
  const watching = { onSending: show('Sending the picture'), onProgress: show('Cutting it into tiles') };
  await act('map picture', {}, { upload: file, signal: stopping.signal, ...watching });
  upload.set(null);
}

export function Uploading(): JSX.Element | null {
  const now = upload.use();
  return (
    now && (
      <div class="card map-progress" role="status">
        <strong>
          {now.stage}: {percent(now.share)}
        </strong>
        <Meter label={now.stage} share={now.share} />
        <Button small onClick={now.stop}>
          Stop
        </Button>
      </div>
    )
  );
}

const typed = (point: Point): string => point.map((each) => each.toFixed(2)).join(',');

function gridArgumentsOf({ style, apart, size, stretch, miles, offset }: Grid, [centre, to]: Point[]): Arguments {
  const measured = to && apart ? { to: typed(to), apart } : style === 'none' ? { miles } : { size };
  return {
    style,
    centre: centre && typed(centre),
    ...measured,
    ...(style !== 'none' && { stretch, offset: offset || undefined }),
  };
}

export function usePictureTools({ picture }: Overview, party: Party): PictureTools {
  const [task, chooseTask] = useState<Task>('pin');
  const [points, setPoints] = useState<Point[]>([]);
  const [grid, setGrid] = useState<Grid>({ style: 'flat', offset: '' });
  useEffect(() => {
    const { grid: style = 'flat', size, stretch, miles } = picture ?? {};
    setGrid({ style, size, stretch, miles, offset: '' });
  }, [JSON.stringify(picture)]);
  const gridArguments = gridArgumentsOf(grid, points);
  const asked = picture && task === 'grid' ? { ...gridArguments, preview: true } : null;
  const { data, problem } = useQuery<Overview>('map grid', asked, { delay: 40 });
  const setTask = (next: Task): void => {
    chooseTask(next);
    setPoints([]);
  };
  const pick = (point: Point): void => {
    if (picture && task === 'anchor') {
      void act('map anchor', { at: typed(point), party: party.id }).then((done) => done && setTask('pin'));
    } else {
      const afresh = picture && (task === 'pin' || (task === 'grid' && points.length > 1));
      setPoints(afresh ? [point] : [...points, point]);
    }
  };
  const clear = (): void => setPoints([]);
  return {
    task,
    setTask,
    points,
    pick,
    clear,
    grid,
    setGrid,
    gridArguments,
    frame: data?.frame,
    preview: data?.picture,
    problem,
  };
}

function Ruler({ tools }: { tools: PictureTools }): JSX.Element {
  const { data } = useQuery<{ miles: number }>(
    'map measure',
    tools.points.length > 1 ? { points: tools.points.map(typed) } : null,
  );
  return (
    <div class="row">
      <p class="grow" role="status">
        {data ? <strong>{withCommas(data.miles)} miles</strong> : 'Click points on the map to measure between them.'}
      </p>
      {tools.points.length > 0 && (
        <Button small onClick={tools.clear}>
          Clear
        </Button>
      )}
    </div>
  );
}

function GridForm({ tools }: { tools: PictureTools }): JSX.Element {
  const { grid, setGrid, points, preview } = tools;
  const gridless = grid.style === 'none';
  const number = (key: 'apart' | 'size' | 'stretch' | 'miles', label: string): JSX.Element => (
    <NumberField
      label={label}
      min={0}
      step="any"
      value={grid[key]}
      onChange={(value) => setGrid({ ...grid, [key]: value })}
    />
  );
  const save = (): unknown => act('map grid', tools.gridArguments).then((done) => done && tools.setTask('pin'));
  return (
    <>
      <Segmented
        label="Its hexes are"
        options={['flat', 'pointed', { value: 'none', label: 'not drawn' }] as const}
        value={grid.style}
        onChange={(style) => setGrid({ ...grid, style })}
      />
      <p class="muted">
        {gridless
          ? 'Give its width, or click both ends of its scale bar.'
          : 'Click the centre of a painted hex, then the centre of a far one in a straight line of hexes from it.'}
      </p>
      <div class="fields">
        {points.length > 1 && number('apart', gridless ? 'Miles between them' : 'Hexes between them')}
        {points.length < 2 && (gridless ? number('miles', 'Miles across') : number('size', 'Hex size (px)'))}
        {!gridless && number('stretch', 'Stretch')}
      </div>
      {!gridless && (
        <Select
          label="Number the hexes"
          value={grid.offset}
          onChange={(offset) => setGrid({ ...grid, offset })}
          options={[
            { value: '', label: 'as they are' },
            {
              value: 'even',
              label: `from the corner; even ${grid.style === 'flat' ? 'columns lower' : 'rows indented'}`,
            },
            {
              value: 'odd',
              label: `from the corner; odd ${grid.style === 'flat' ? 'columns lower' : 'rows indented'}`,
            },
          ]}
        />
      )}
      <ProblemNote problem={tools.problem} />
      <div class="row">
        <small class="grow">{preview && `${withCommas(Math.round(preview.miles))} miles across`}</small>
        <Button kind="primary" onClick={save}>
          Save the {gridless ? 'scale' : 'grid'}
        </Button>
      </div>
    </>
  );
}

interface PictureProps {
  overview: Overview;
  chart: ChartReply;
  party: Party;
  tools: PictureTools;
}

export function PicturePanel({ overview: { picture }, chart, party, tools }: PictureProps): JSX.Element {
  const { task, points } = tools;
  const chooser = { accept: '.png,.jpg,.jpeg,.webp', icon: 'upload', onFile: bringPicture } as const;
  if (!picture) {
    return (
      <>
        <Empty icon="picture" title="No painted world yet">
          <p>Bring a PNG, JPEG or WebP from any map painter, up to 32,768 px a side and 300 MB.</p>
          <FileButton kind="primary" {...chooser}>
            Bring a map
          </FileButton>
        </Empty>
        <Ruler tools={tools} />
      </>
    );
  }
  const tasks = [
    { value: 'pin', label: 'Pin' },
    { value: 'measure', label: 'Measure' },
    { value: 'grid', label: 'Line up' },
    { value: 'anchor', label: 'Locate' },
  ] as const;
  return (
    <>
      <Segmented label="A click on the map is to" options={tasks} value={task} onChange={tools.setTask} />
      {task === 'pin' && <p>Click the picture to pin a place there. Give a place’s own name to move its pin.</p>}
      {task === 'pin' && points[0] && (
        <PlaceDialog kinds={chart.kinds} where={{ x: points[0][0], y: points[0][1] }} onClose={tools.clear} />
      )}
      {task === 'measure' && <Ruler tools={tools} />}
      {task === 'grid' && <GridForm tools={tools} />}
      {task === 'anchor' && (
        <p>Click where {party.name} stands in the world. All that has been explored moves with it; pins stay put.</p>
      )}
      <h2 class="heading">The picture</h2>
      <p class="muted">
        {withCommas(picture.width)} by {withCommas(picture.height)} px. A larger export of the same map moves no pin.
      </p>
      <div class="row">
        <FileButton {...chooser}>Swap it</FileButton>
        <Button kind="quiet" icon="trash" onClick={() => act('map picture remove')}>
          Take it away
        </Button>
      </div>
    </>
  );
}
