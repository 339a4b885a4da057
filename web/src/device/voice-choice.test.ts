import { expect, test } from "vitest";
import { chooseVoice } from "./voice-choice";

const voice = (name, lang, voiceURI = name, more = {}) => ({
  ...{ name, lang, voiceURI, localService: true, default: true },
  ...more,
});

const SAFARI = [
  voice("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"),
  voice("Bouffon", "en-US", "com.apple.speech.synthesis.voice.Hysterical"),
  voice("Eddy", "en-US", "com.apple.eloquence.en-US.Eddy"),
  voice("Fred", "en-US", "com.apple.speech.synthesis.voice.Fred"),
  voice("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"),
  voice("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
  voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
  voice("Sandy", "de-DE", "com.apple.eloquence.de-DE.Sandy"),
  voice("Anna", "de-DE", "com.apple.voice.compact.de-DE.Anna"),
  voice("Ellen", "nl-BE", "com.apple.voice.compact.nl-BE.Ellen"),
  voice("Xander", "nl-NL", "com.apple.voice.compact.nl-NL.Xander"),
];

test.each([
  ["en", ["en-US"], "Samantha"],
  ["en", ["en-GB", "en-US"], "Daniel"],
  ["en", ["de-AU"], "Samantha"],
  ["de", ["de-AT"], "Anna"],
  ["nl", ["nl-BE"], "Ellen"],
  ["nl", ["nl"], "Xander"],
  ["fr", ["fr-FR"], undefined],
])("in Safari, %s for %s is read by %s", (code, preferred, name) => {
  expect(chooseVoice(SAFARI, code, preferred)?.name).toBe(name);
});

test("a robot's voice is the last resort, and a joke or a remote one is none", () => {
  const useless = [voice("Bad News", "en-US"), voice("Far", "en-US", "", { localService: false })];
  expect(chooseVoice(useless, "en", [])).toBeUndefined();
  expect(chooseVoice([...useless, voice("Fred", "en-US")], "en", [])?.name).toBe("Fred");
});

test("within a region the device's default wins, however the tag is written", () => {
  const voices = [voice("A", "en_US"), voice("B", "en_GB", "", { default: false })];
  expect(chooseVoice([...voices, voice("C", "en_GB")], "en", ["en-GB"])?.name).toBe("C");
});
