"""The games as other frameworks know them. Each adapter needs its extra."""
