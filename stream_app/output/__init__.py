"""The results folder, the sinks that fill it, and what is drawn, covered or exported."""
