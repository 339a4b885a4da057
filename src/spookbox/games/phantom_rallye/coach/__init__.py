"""The helpers, the review, the lesson and the puzzles."""
