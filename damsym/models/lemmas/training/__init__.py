"""Trains a lemmatizer. Nothing here is needed to use one."""
