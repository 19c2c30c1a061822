"""The possible lemmas of a word out of context: the first stage of the tagger, and what search indexes."""
