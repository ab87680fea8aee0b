// Where the app lives. Adoube's server answers every route with the page, and
// says so with a `base`. Any other host may know only files, so there the
// route follows a `#`.

export const ROOT = new URL('./', document.baseURI);

export const hasPlainRoutes = document.querySelector('base') !== null;

export const fileAt = (path: string): string => new URL(path, ROOT).href;

/** The whole address of a route, which starts with a slash. */
export const addressOf = (route: string): string =>
  fileAt(hasPlainRoutes ? `.${route}` : `#${route}`);
