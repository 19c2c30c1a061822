"""Lemma, part of speech and morphology in context. README.md is the model card."""
