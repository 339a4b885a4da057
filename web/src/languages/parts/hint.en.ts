export default {
  "refusal.busy": "Spookbox has a lot to think about. Try again in a moment.",
  "refusal.worker-failed": "Spookbox could not work that out. Please try again.",
};
