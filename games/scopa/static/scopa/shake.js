// Shaking the phone: several hard jolts in quick succession, so that a bump is not one.

const JOLT = 18;
const JOLTS = 3;
const WITHIN_MS = 700;

export function onShake(act) {
  let last;
  let jolts = [];
  window.addEventListener("devicemotion", ({ accelerationIncludingGravity: now, timeStamp }) => {
    if (!now) return;
    const change = last ? Math.hypot(now.x - last.x, now.y - last.y, now.z - last.z) : 0;
    last = now;
    if (change < JOLT) return;
    jolts = [...jolts.filter((time) => timeStamp - time < WITHIN_MS), timeStamp];
    if (jolts.length < JOLTS) return;
    jolts = [];
    act();
  });
}

/** iOS reports motion only once it has been asked to, during a tap. */
export function askForMotion() {
  window.DeviceMotionEvent?.requestPermission?.().catch(() => {});
}
