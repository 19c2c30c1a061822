"""Ranked search: the passages most like a query, in wording and in meaning."""
