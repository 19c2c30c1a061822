"""The catalog, in SQL. It is the truth: indexes and word arrays are derived from it."""
