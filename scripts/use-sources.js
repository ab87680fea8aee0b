// Given to `node --import`, it lets Node import the TypeScript sources.
import { register } from 'node:module';

register('./strip-types.js', import.meta.url);
