// Stockfish meets a missing or broken wasm with a rejected promise, which its
// page never hears of. As an error, it reaches the Worker's `onerror`.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});

importScripts(new URLSearchParams(location.search).get('script'));
