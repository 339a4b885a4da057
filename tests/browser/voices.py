"""A test machine has no voices, so a test that listens lends the browser some."""

_VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [];
    window.loadVoices = () => {
        speechSynthesis.getVoices = () => [
            {name: "remote", lang: "en-US", localService: false, default: true},
            {name: "Bahh", lang: "en-US", localService: true, default: true},
            {name: "local", lang: "en-GB", localService: true},
        ];
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    };
    speechSynthesis.speak = ({text, voice}) => {
        window.mayTalk ||= ["click", "change"].includes(window.event?.type);
        if (text && window.mayTalk) said.push([voice.name, text]);
    };
"""


def lend_voices(device, late=False):
    """An ordinary voice, a joke and a remote one. The page's `said` notes who says what.

    As on iOS, nothing is said until `speak` has been called during a tap. Voices that come `late`
    wait for the page's `loadVoices()`.
    """
    device.context.add_init_script(_VOICES + ("" if late else "loadVoices();"))
