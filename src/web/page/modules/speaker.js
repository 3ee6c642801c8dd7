// Plays the console's samples, a little ahead of time, in buffers that lie end to end.

/** In seconds: how soon a sound can start, and how far ahead it is made. A frame that is later than that leaves a gap. */
const SOONEST = 0.015;
const AHEAD = 0.075;
/** A browser lets sound begin only during one of these. */
const GESTURES = ["keydown", "mousedown", "pointerup", "touchend"];

/** @param {import("#loop").Loop} loop */
export function connectTheSpeaker(loop) {
  /** @type {AudioContext | undefined} */
  let context;
  /** The number of the first sample that is not yet made. */
  let end = 0;
  let isWanted = false;
  let hasBeenAllowed = false;

  const resume = () => {
    // A pad's button is no event, but it counts as a gesture.
    hasBeenAllowed ||= navigator.userActivation?.hasBeenActive;
    if (isWanted && hasBeenAllowed) context?.resume().catch(() => {});
  };
  const suspend = () => context?.suspend().catch(() => {});
  const open = () => {
    context ??= new AudioContext();
    if (isWanted) resume();
    else suspend();
  };
  // Making one can take a third of a second, which must hold up neither the first picture nor the first press.
  requestAnimationFrame(() => setTimeout(open));
  for (const type of GESTURES) {
    addEventListener(type, () => {
      hasBeenAllowed ||= navigator.userActivation?.hasBeenActive ?? true;
      if (hasBeenAllowed) open();
    });
  }
  loop.followers.push((_, { wantsASpeaker }) => {
    const wasWanted = isWanted;
    isWanted = wantsASpeaker && !document.hidden;
    if (isWanted && !(wasWanted && hasBeenAllowed)) resume();
    // An open device costs more than all the rest of a pause.
    if (wasWanted && !isWanted) suspend();
  });

  loop.presenters.push((page) => {
    if (!context || !isWanted || !hasBeenAllowed) return false;
    const { sampleRate, currentTime } = context;
    const start = Math.max(end, Math.ceil((currentTime + SOONEST) * sampleRate));
    const count = Math.ceil((currentTime + AHEAD) * sampleRate) - start;
    if (count <= 0) return true;
    const samples = page.sound(sampleRate, start, count);
    if (!samples) return false;
    const buffer = new AudioBuffer({ length: count, sampleRate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start / sampleRate);
    end = start + count;
    return true;
  });
}
