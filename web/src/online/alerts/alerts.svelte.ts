/** The ways of being told that it is your turn, besides the tab's title. Each is off until it is asked for. */
import { artUrl } from "../../lib/api";
import { readStored, writeStored } from "../../lib/storage";

const NOTES = [659.3, 880];
const CANNOT_NOTIFY =
  "This browser can’t show notifications from a page. The sound and the tab’s title work.";

export const alerts = $state({ sound: readStored("sound", false), notify: readStored("notify", false) });

let audio: AudioContext | undefined;
let posted: Notification | undefined;

/** A browser lets a page start its sound only during a touch or a key press. */
export function unlockAudio(): void {
  if (alerts.sound && "AudioContext" in window) void (audio ??= new AudioContext()).resume();
}

export function setSound(on: boolean): void {
  writeStored("sound", (alerts.sound = on));
  unlockAudio();
  chime();
}

/** Returns why it can't be turned on, if it can't. */
export async function setNotify(on: boolean): Promise<string> {
  const obstacle = on ? await tryNotifying() : "";
  writeStored("notify", (alerts.notify = on && !obstacle));
  return obstacle;
}

export function alertTurn(title: string, body: string): void {
  chime();
  if (alerts.notify && !document.hasFocus()) post(title, body);
}

export function clearAlert(): void {
  posted?.close();
  posted = undefined;
}

async function tryNotifying(): Promise<string> {
  if (!isSecureContext) return "Notifications need an https address. The sound and the tab’s title work.";
  if (!("Notification" in window)) return CANNOT_NOTIFY;
  if ((await Notification.requestPermission()) !== "granted") {
    return "The browser has not allowed notifications. Allow them in its settings for this site.";
  }
  return post("Notifications are on", "One like this will come when it is your turn.") ? "" : CANNOT_NOTIFY;
}

function post(title: string, body: string): boolean {
  clearAlert();
  try {
    posted = new Notification(title, { body, icon: artUrl("emblem", "Potager") });
    posted.onclick = () => window.focus();
    return true;
  } catch {
    return false; // Phones have the class, and throw.
  }
}

/** Two soft bell notes. */
function chime(): void {
  if (!alerts.sound || !audio) return;
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * 0.13;
    const [tone, loudness] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    loudness.gain.setTargetAtTime(0.2, start, 0.004).setTargetAtTime(0, start + 0.03, 0.16);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.2);
  }
}
