// Tells a test whether the page is still waiting for something that may change it, so that no step races with an
// answer.
{
  const send = fetch;
  let requests = 0;
  let leaving = false;
  let toHold = "";

  /**
   * Holds the next answer to a request such as "GET /v1/me" until deliverAnswer is called. The page may be idle
   * meanwhile.
   */
  window.holdAnswer = (request) => {
    toHold = request;
  };

  // The body is read here, so that all that the page does with an answer happens in the task that ends its request.
  window.fetch = async (url, init) => {
    requests++;
    try {
      const response = await send(url, init);
      const text = await response.text();
      if (toHold === `${init.method} ${url.pathname}`) {
        toHold = "";
        requests--;
        await new Promise((resolve) => (window.deliverAnswer = resolve));
        requests++;
      }
      return Object.assign(response, { text: async () => text });
    } finally {
      requests--;
    }
  };

  window.navigation.addEventListener("navigate", ({ destination, downloadRequest }) => {
    leaving ||= !destination.sameDocument && downloadRequest === null;
  });
  addEventListener("pageshow", ({ persisted }) => persisted && (leaving = false));

  window.isBusy = () =>
    requests > 0 || leaving || [...document.querySelectorAll("link[rel=stylesheet]")].some(({ sheet }) => !sheet);

  /** The first element that matches and is displayed. */
  window.displayed = (selector) =>
    [...document.querySelectorAll(selector)].find((element) => element.checkVisibility());

  // A busy machine must not look like an outage to a page.
  AbortSignal.timeout = () => new AbortController().signal;
}
