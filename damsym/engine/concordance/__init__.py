"""Exhaustive search on word arrays: every occurrence, and an exact total."""
