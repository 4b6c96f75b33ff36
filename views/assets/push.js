// Counts what waits, in the tab's title and on the app's icon, and turns notifications on.
{
  const RECOUNT_MS = 60_000;
  let count;

  function showCount() {
    if (count !== undefined)
      document.title = (count > 0 ? `(${count}) ` : '') + document.title.replace(/^\(\d+\) /, '');
  }

  // A live page follows one campaign, and only while it is in view. This covers them all.
  async function recount() {
    const countOf = async (list) => (await (await fetch(`/api/v1/${list}`)).json()).items.length;
    const counts = await Promise.all(['waits', 'offers'].map(countOf)).catch(() => undefined);
    if (!counts) return;
    count = counts[0] + counts[1];
    showCount();
    navigator.setAppBadge?.(count).catch(() => undefined);
    if (count > 0) return;
    const registration = await navigator.serviceWorker?.getRegistration();
    for (const shown of (await registration?.getNotifications?.()) ?? [])
      if (shown.data.count > 0) shown.close();
  }

  /** Which part of integrations/push.hbs is true of this browser. */
  async function stateOf(panel) {
    if (!isSecureContext) return 'insecure';
    // Safari on an iPhone has Web Push only on the Home Screen, where `standalone` is true.
    if (!('PushManager' in self)) return navigator.standalone === false ? 'iphone' : 'unable';
    if (Notification.permission === 'denied') return 'blocked';
    const registration = await navigator.serviceWorker.getRegistration();
    const isOn =
      panel.querySelector('[data-state=on]') && (await registration?.pushManager.getSubscription());
    return isOn ? 'on' : 'off';
  }

  function showState(panel, ...states) {
    for (const part of panel.querySelectorAll('[data-state]'))
      part.hidden = !states.includes(part.dataset.state);
  }

  async function prepare() {
    for (const panel of document.querySelectorAll('[data-push]')) showState(panel, await stateOf(panel));
  }

  async function turnOn(form) {
    // Safari asks only if this is the first thing that the tap does.
    if ((await Notification.requestPermission()) !== 'granted') return prepare();
    const { key } = await (await fetch('/api/v1/push-key')).json();
    const { pushManager } = await navigator.serviceWorker.ready;
    // An old one may be another member's, or for a key that the server no longer has.
    await (await pushManager.getSubscription())?.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    const { endpoint, keys } = subscription.toJSON();
    const values = { endpoint, 'keys.p256dh': keys.p256dh, 'keys.auth': keys.auth };
    for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
    form.requestSubmit();
  }

  document.addEventListener('click', async ({ target }) => {
    if (!target.matches('[data-turn-on]')) return;
    target.disabled = true;
    await turnOn(target.form).catch(() => showState(target.closest('[data-push]'), 'off', 'failed'));
    target.disabled = false;
  });
  document.addEventListener('pageupdate', () => {
    showCount();
    recount();
    prepare();
  });
  document.addEventListener('visibilitychange', () => document.hidden || recount());
  navigator.serviceWorker?.addEventListener('message', ({ data }) => data === 'pushed' && recount());
  setInterval(recount, RECOUNT_MS);
  recount();
  prepare();
}
