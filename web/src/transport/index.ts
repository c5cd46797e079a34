// The only module that speaks to the server.
import { currentCampaign } from '../frame/route';

export type Arguments = Record<string, unknown>;

export interface CallOptions {
  /** A campaign's id, or null for none. By default, the campaign that the page is showing. */
  campaign?: string | null;
  signal?: AbortSignal;
  /** The command's own progress, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** For a command that takes an upload. */
  upload?: File;
  onSending?: (share: number) => void;
}

export interface Place {
  source: string;
  line: number;
  column: number;
}

/** Why a command failed. A status of 0 means that the server did not answer. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    cause: string,
    readonly mend = '',
    readonly place?: Place,
  ) {
    super(cause);
  }

  get stale(): boolean {
    return this.status === 409;
  }
}

const token = (): string => new URLSearchParams(location.search).get('token') ?? '';

function address(route: string, command: string, options: CallOptions, query: Record<string, string> = {}): string {
  const campaign = options.campaign === undefined ? currentCampaign() : options.campaign;
  return `/${route}/${command.replaceAll(' ', '/')}?${new URLSearchParams({ campaign: campaign ?? '', ...query })}`;
}

async function problemOf(request: XMLHttpRequest): Promise<Problem> {
  if (request.status === 0) {
    return new Problem(0, 'Muster is not answering', 'Start it again. Every step before this one is saved.');
  }
  const body = request.response instanceof Blob ? JSON.parse(await request.response.text()) : request.response;
  const error = body?.error ?? { cause: request.statusText };
  return new Problem(request.status, error.cause, error.mend, error.place);
}

// XMLHttpRequest, because fetch cannot tell how much of an upload has gone.
function send(url: string, body: string | File, type: 'json' | 'blob', options: CallOptions): Promise<XMLHttpRequest> {
  return new Promise((resolve, reject) => {
    const { signal, onSending } = options;
    const request = new XMLHttpRequest();
    request.open('POST', url);
    request.responseType = type;
    request.setRequestHeader('Muster-Token', token());
    if (onSending) request.upload.onprogress = (event) => onSending(event.loaded / event.total);
    signal?.addEventListener('abort', () => request.abort());
    request.onloadend = () => {
      if (signal?.aborted) reject(signal.reason);
      else if (request.status === 200) resolve(request);
      else problemOf(request).then(reject, reject);
    };
    request.send(body);
  });
}

/** Runs a command and gives its reply's data, or throws a Problem. */
export async function call<Data>(command: string, args: Arguments = {}, options: CallOptions = {}): Promise<Data> {
  const { upload, onProgress } = options;
  const query: Record<string, string> = upload ? { upload: upload.name, arguments: JSON.stringify(args) } : {};
  let watch: number | undefined;
  if (onProgress) {
    query.job = Math.random().toString(36).slice(2);
    watch = setInterval(async () => {
      const progress = await send(`/progress?job=${query.job}`, '', 'json', {}).catch(() => null);
      if (watch && progress?.response.share != null) onProgress(progress.response.share);
    }, 200);
  }
  try {
    const url = address('api', command, options, query);
    return (await send(url, upload ?? JSON.stringify(args), 'json', options)).response;
  } finally {
    clearInterval(watch);
    watch = undefined;
  }
}

/** The address of a command's reply file, for an image or a link. `keep` promises that it will never change. */
export function fileUrl(command: string, args: Arguments = {}, options: CallOptions & { keep?: boolean } = {}): string {
  const query = { token: token(), arguments: JSON.stringify(args), ...(options.keep && { keep: '1' }) };
  return address('file', command, options, query);
}

/** A command's reply file; several, or any with `zip`, come as one zip file. */
export async function fetchFile(
  command: string,
  args: Arguments = {},
  options: CallOptions & { zip?: boolean } = {},
): Promise<File> {
  const url = address('file', command, options, options.zip ? { zip: '1' } : {});
  const request = await send(url, JSON.stringify(args), 'blob', options);
  const name = request.getResponseHeader('Content-Disposition')?.split("''")[1] ?? 'muster';
  return new File([request.response], decodeURIComponent(name), { type: request.response.type });
}

export interface Session {
  version: string;
  /** The name of the file given with -c, whose id is "_". */
  campaign: string | null;
}

export async function session(): Promise<Session> {
  return (await send('/session', '', 'json', {})).response;
}
