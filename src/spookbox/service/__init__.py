"""What a page can ask, whichever host it runs on."""
