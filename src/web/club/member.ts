// What runs on every page of a device that a member has used. No other loads it.
import './errands.ts';
import './homework.ts';
import { fetchSoon, syncNews, syncQuietly } from '../storage/sync.ts';
import { onNews } from './link.ts';

onNews(({ type }) => {
  if (type === 'stored') fetchSoon();
  else if (type === 'open') syncQuietly();
});

syncNews.subscribe(() => import('./sync-note.tsx').catch(() => undefined));
