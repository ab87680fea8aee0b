// What runs on every page for a member of the club. Nobody else loads it.
import './link.ts';
import './homework.ts';
import '../storage/sync.ts';
