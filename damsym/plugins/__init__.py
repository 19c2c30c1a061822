"""The built-in languages. Nothing imports them: they load through the `damsym.languages` entry point."""
