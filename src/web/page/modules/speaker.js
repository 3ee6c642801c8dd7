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

  const open = () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  };
  for (const type of GESTURES) {
    addEventListener(type, () => isWanted && navigator.userActivation?.hasBeenActive !== false && open());
  }
  loop.followers.push((_, { wantsASpeaker }) => {
    const wasWanted = isWanted;
    isWanted = wantsASpeaker && !document.hidden;
    // A pad's button is no event, but it counts as a gesture.
    if (isWanted && !(wasWanted && context) && navigator.userActivation?.hasBeenActive) open();
    // An open device costs more than all the rest of a pause.
    if (wasWanted && !isWanted) context?.suspend().catch(() => {});
  });

  loop.presenters.push((page) => {
    if (!context || !isWanted) return false;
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
