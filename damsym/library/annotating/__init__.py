"""Lemma, morphology and syntax for each word of a text. It needs no catalog and no OpenSearch."""
