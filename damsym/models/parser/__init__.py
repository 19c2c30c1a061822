"""A dependency parser on the tagger's states. The tagger's README.md is the model card."""
