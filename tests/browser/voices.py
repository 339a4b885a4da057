"""A test machine has no voices, so a test that listens lends the browser some."""

_VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        {name: "remote", lang: "en-US", localService: false, default: true},
        {name: "local", lang: "en-GB", localService: true},
    ];
    speechSynthesis.speak = ({text, voice}) => said.push([voice.name, text]);
"""


def lend_voices(device):
    """One voice of the device's own and a remote one. The page's `said` notes who says what."""
    device.context.add_init_script(_VOICES)
