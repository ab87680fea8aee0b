import { ensureChromium } from './chromium.js';

ensureChromium();
