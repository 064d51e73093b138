import { OPEN_MONEY_CALLS } from './openMoneyCalls';
import type { Runtime } from './runtime';
import { writeSession } from './storedSession';

function clearDevice({ storage }: Runtime): void {
  writeSession(null);
  storage.tab.clear();
  storage.device.remove(OPEN_MONEY_CALLS);
}

/** Logs out and goes home. The device is cleared whatever the platform answers. */
export async function signOut(runtime: Runtime): Promise<void> {
  if (!runtime.session.get() || runtime.isSigningOut) return;
  runtime.isSigningOut = true;
  // Both now: home's code may be slow to come, or gone with a deploy, which reloads the page.
  runtime.client.call('logout', {}).catch(() => undefined);
  clearDevice(runtime);
  // Home first, or a members' page would send the player to the login form.
  await runtime.navigator.go({ route: 'home' }, { replace: true });
  runtime.session.set(null);
  clearDevice(runtime);
  runtime.isSigningOut = false;
}
