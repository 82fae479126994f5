// Keeping the app's files on the device.

/**
 * Called once the page has all of its files, so that a newer release cannot be mixed into them. That one then serves
 * the next visit.
 */
export async function workOffline() {
  // A site on plain HTTP has no service workers, and nor have some messengers' own browsers.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  const letIn = () => registration.waiting?.postMessage("take over");
  const follow = () => registration.installing?.addEventListener("statechange", letIn);
  registration.addEventListener("updatefound", follow);
  follow();
  letIn();
}
