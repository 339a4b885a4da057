/** Which of a device's voices reads aloud. */

// Apple's voices, by name and by the last word of the id, since Safari translates some names.
const JOKES =
  /\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox)\b/i;
const ROBOTS =
  /\b(eloquence|eddy|flo|fred|grandma|grandpa|jacques|junior|kathy|ralph|reed|rocko|sandy|shelley)\b/i;

const isAmong = (names: RegExp, { name, voiceURI }: SpeechSynthesisVoice) =>
  names.test(`${name} ${voiceURI}`);

/** Android writes `en_GB`. */
const subtags = (tag: string) => tag.toLowerCase().split(/[-_]/);

/**
 * An ordinary voice for a language, of the region that the browser prefers or else of the
 * language's main one. It is on the device: any other would send the text to somebody's server.
 */
export function chooseVoice(
  voices: readonly SpeechSynthesisVoice[],
  code: string,
  preferred: readonly string[],
): SpeechSynthesisVoice | undefined {
  const regions = [...preferred, `${code}-${new Intl.Locale(code).maximize().region}`]
    .map(subtags)
    .flatMap(([language, region]) => (language === code && region ? region : []));
  const distance = ({ lang }: SpeechSynthesisVoice) =>
    [...regions, subtags(lang)[1]].indexOf(subtags(lang)[1]);
  return voices
    .filter((voice) => voice.localService && subtags(voice.lang)[0] === code)
    .filter((voice) => !isAmong(JOKES, voice))
    .sort(
      (a, b) =>
        Number(isAmong(ROBOTS, a)) - Number(isAmong(ROBOTS, b)) ||
        distance(a) - distance(b) ||
        // Last, because Safari calls every voice the default.
        Number(b.default) - Number(a.default),
    )[0];
}
