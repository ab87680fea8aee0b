// A page's own timers slow to one a minute in a background tab. A Worker's
// do not, so a silence from here means that the device was asleep.
setInterval(() => postMessage(0), 1000);
