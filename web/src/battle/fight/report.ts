import { saveFile } from '../../frame';
import { call } from '../../transport';
import { toast } from '../../ui';

export async function copyReport(battle: number): Promise<void> {
  const { markdown } = await call<{ markdown: string }>('battle report', { battle });
  try {
    await navigator.clipboard.writeText(markdown);
    toast('The report is copied, as Markdown');
  } catch {
    // A browser keeps its clipboard from a page on the home network.
    saveFile(new Blob([markdown], { type: 'text/markdown' }), 'battle-report.md');
  }
}
