"""One module per format. Each has a `READER`, by which it is found."""
