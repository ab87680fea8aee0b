// Stockfish meets a missing or broken wasm with a rejected promise, which its
// page never hears of. As an error, it reaches the Worker's `onerror`.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});

// A Worker from the offline cache loses its address's query and fragment. So
// the script comes as its name, and the wasm is found by this file's own.
importScripts(self.name);
