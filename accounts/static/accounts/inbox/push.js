// The switch that subscribes this browser to Web Push. It always shows what the server has.
import { ask } from "../../site/ask.js";

const toggle = document.getElementById("push-switch");
const known = JSON.parse(document.getElementById("push-devices").textContent);

async function post(url, fields) {
  const answer = await ask(url, { fields });
  const isReason = answer.headers.get("Content-Type")?.startsWith("text/plain");
  if (!answer.ok) throw new Error("refused", { cause: isReason ? answer.text : "" });
}

async function switchOff(pushes) {
  const subscription = await pushes.getSubscription();
  if (!subscription) return;
  await post(toggle.dataset.off, { endpoint: subscription.endpoint });
  await subscription.unsubscribe();
}

async function switchOn(pushes) {
  // Safari asks only if this is the first thing that the tap does.
  await Notification.requestPermission();
  // One that the server does not know may have been made for another key.
  await switchOff(pushes);
  const subscription = await pushes.subscribe({ userVisibleOnly: true, applicationServerKey: toggle.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  await post(toggle.dataset.on, { endpoint, ...keys });
  location.reload();
}

async function offer() {
  // If the worker is refused, as in some private windows, `ready` would wait for ever.
  await navigator.serviceWorker.register("/worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  toggle.checked = known.includes((await pushManager.getSubscription())?.endpoint);
  document.getElementById("push-offer").hidden = false;
  toggle.addEventListener("change", async () => {
    const wanted = toggle.checked;
    toggle.disabled = true;
    try {
      await (wanted ? switchOn : switchOff)(pushManager);
    } catch (error) {
      toggle.checked = !wanted;
      const detail = { value: error.cause || toggle.dataset.failed, kind: "error" };
      document.dispatchEvent(new CustomEvent("toast", { detail }));
    }
    toggle.disabled = false;
  });
}

if ("PushManager" in window && navigator.serviceWorker) {
  document.getElementById("push-missing").hidden = true;
  offer().catch(() => (document.getElementById("push-missing").hidden = false));
}
