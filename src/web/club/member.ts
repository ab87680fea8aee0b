// What runs on every page for a member of the club. Nobody else loads it.
import './homework.ts';
import { fetchSoon, syncQuietly } from '../storage/sync.ts';
import { onNews } from './link.ts';

onNews(({ type }) => {
  if (type === 'stored') fetchSoon();
  else if (type === 'open') syncQuietly();
});
