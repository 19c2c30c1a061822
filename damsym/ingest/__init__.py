"""From files to passages: one reader per format, and the cutting that they share."""
