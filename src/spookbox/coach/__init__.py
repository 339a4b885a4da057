"""What the coaches of all games share: the hint, the review and the lesson."""
