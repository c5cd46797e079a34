import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Asker } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Empty } from '../ui/Notice';
import { Toasts } from '../ui/toast';
import { campaignHeader, type CampaignTab, campaignTabs, homeSections, links, routes, tools } from './areas';
import { Home } from './Home';
import { Lazy, preload } from './Lazy';
import { currentCampaign, href, match, route } from './route';
import { theme, toggleTheme } from './theme';
import { ToolButtons, ToolPanel } from './Tools';

function Lost(): JSX.Element {
  return (
    <div class="page">
      <h1>Off the map</h1>
      <Empty icon="compass" title="There is nothing at this address">
        <a href="#/">Back to the first screen</a>
      </Empty>
    </div>
  );
}

/** On a narrow screen the strip scrolls. It keeps the open tab in view as the screen turns and the fonts come in. */
function CampaignTabs({ campaign, open }: { campaign: string; open: CampaignTab }): JSX.Element {
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const nav = strip.current as HTMLElement;
    const link = nav.querySelector('[aria-current=page]');
    if (!link) return;
    const sizes = new ResizeObserver(() => {
      const { left, width } = link.getBoundingClientRect();
      nav.scrollLeft += left + (width - nav.clientWidth) / 2;
    });
    sizes.observe(nav);
    sizes.observe(link);
    return () => sizes.disconnect();
  }, [open]);
  return (
    <nav ref={strip} class="tabs" aria-label="Campaign">
      {campaignTabs
        .filter((tab) => !tab.hidden)
        .map((tab) => (
          <a key={tab.slug} href={href('campaign', campaign, tab.slug)} aria-current={tab === open && 'page'}>
            <Icon name={tab.icon} /> {tab.label}
          </a>
        ))}
    </nav>
  );
}

function Campaign({ segments }: { segments: string[] }): JSX.Element {
  const [, campaign, slug, ...rest] = segments;
  const open = slug ? campaignTabs.find((tab) => tab.slug === slug) : campaignTabs[0];
  if (!open) return <Lost />;
  return (
    <>
      <div class="campaign-bar no-print">
        {campaignHeader && <Lazy load={campaignHeader} props={{ campaign, rest }} />}
        <CampaignTabs campaign={campaign} open={open} />
      </div>
      <Lazy key={open.slug} load={open.load} props={{ campaign, rest }} />
    </>
  );
}

function View({ segments }: { segments: string[] }): JSX.Element {
  if (segments.length === 0) return <Home />;
  for (const { path, load } of routes) {
    const params = match(path, segments);
    if (params) return <Lazy key={segments.join('/')} load={load} props={{ params }} />;
  }
  return currentCampaign() ? <Campaign key={currentCampaign()} segments={segments} /> : <Lost />;
}

export function Frame(): JSX.Element {
  const segments = route.use();
  const dark = theme.use() === 'dark';
  const main = useRef<HTMLElement>(null);
  const inCampaign = currentCampaign() !== null;
  useLayoutEffect(() => {
    const header = campaignHeader ? [{ load: campaignHeader }] : [];
    void preload(inCampaign ? [...campaignTabs, ...tools] : [...homeSections, ...routes, ...header, campaignTabs[0]]);
  }, [inCampaign]);
  useLayoutEffect(() => void scrollTo(0, 0), [segments.slice(0, 3).join('/')]);
  return (
    <>
      <header class="masthead no-print">
        <button class="skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <a class="wordmark" href="#/">
          <Icon name="banner" /> Muster
        </a>
        <span class="grow" />
        {links.map((link) => (
          <a key={link.href} class="mast-button" href={link.href}>
            <Icon name={link.icon} /> <span class="wide-label">{link.label}</span>
          </a>
        ))}
        <ToolButtons />
        <button class="mast-button" onClick={toggleTheme} title={dark ? 'Light theme' : 'Dark theme'}>
          <Icon name={dark ? 'sun' : 'moon'} label={dark ? 'Light theme' : 'Dark theme'} />
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        <View segments={segments} />
      </main>
      <ToolPanel />
      <Asker />
      <Toasts />
    </>
  );
}
