"""The library that the running app serves."""

from flask import current_app

from damsym.library import Library


def library() -> Library:
    served: Library = current_app.extensions["library"]
    return served
