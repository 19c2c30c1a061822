"""Trains splitter, lemmatizer, tagger and parser from CoNLL-U. Nothing here is needed to use them."""
