"""Models that plugins share."""
