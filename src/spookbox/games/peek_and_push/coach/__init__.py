"""The helpers, the review and the lesson."""
