"""Routes, sockets, limits, the SQL stores and the built client."""
