/** Prompts read aloud, for children who cannot read. */

import { language } from "./language";
import { settings } from "./settings";

/** Only a voice on the device will do: any other would send the text to somebody's server. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter(
    (voice) => voice.localService && voice.lang.toLowerCase().startsWith(language.value.code),
  );
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

export function sayAloud(text: string): void {
  const voice = settings.value.voice && localVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 0.95;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
