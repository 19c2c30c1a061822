"""The spellings of the Quran and of early manuscripts, which leave many a long ā unwritten."""

import re

DAGGER_ALIF = "\u0670"
_VOWELS = "[\u064b-\u0652]*"
# The dagger stands for the waw of صلوٰة and the inner ya of هدىٰهم. On a final ya it only confirms the letter.
_SEAT = re.compile(f"و{DAGGER_ALIF}(?={_VOWELS}[ةا])|[ىي]{DAGGER_ALIF}(?=.*[ء-ي])")
_ON_FINAL_YA = re.compile(f"(?<=[ىي]){DAGGER_ALIF}")

# Old spelling and usual spelling, both loose. A defective spelling that is another word, as ثلث "a third" is for ثلاث,
# cannot be told without its dagger alif.
_PAIRS = """
    سموات:سماوات سموت:سماوات سماوت:سماوات سلطن:سلطان شيطن:شيطان شيطين:شياطين سبحن:سبحان
    ابرهيم:ابراهيم ابرهم:ابراهيم ابراهم:ابراهيم اسمعيل:اسماعيل اسحق:اسحاق هرون:هارون سليمن:سليمان عثمن:عثمان
    لقمن:لقمان اسريل:اسراييل اسرايل:اسراييل معويه:معاويه داوود:داود طاووس:طاوس
    صلوه:صلاه زكوه:زكاه حيوه:حياه مشكوه:مشكاه نجوه:نجاه منوه:مناه
    رحمان:رحمن الاه:اله لاكن:لكن هاذا:هذا هاذه:هذه ذالك:ذلك هاولاء:هولاء اولايك:اوليك
    اليل:الليل بن:ابن ميه:مايه ماءه:مايه ثلثمايه:ثلاثمايه ثلاثميه:ثلاثمايه
"""
USUAL = dict(pair.split(":") for pair in _PAIRS.split())


def usual_spelling(word: str) -> str:
    return USUAL.get(word, word)


def with_long_alifs(strict: str) -> str:
    """The word with each dagger alif written as a letter: ٱلۡكِتَٰبُ is الكتاب."""
    if DAGGER_ALIF not in strict:
        return strict
    return _ON_FINAL_YA.sub("", _SEAT.sub("ا", strict)).replace(DAGGER_ALIF, "ا")
