"""A hand-written annotator, as a plugin's author might begin with."""

from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

from damsym import Alternative, Analysis
from damsym.library.annotating.annotation import annotate
from tests.support import HEBREW, INSTALLED, LATIN

SINGS = Alternative("cano", "VERB", "Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin|Voice=Act", 0.3)
WORDS = {
    "arma": Analysis("arma", "NOUN", "Case=Acc|Gender=Neut|Number=Plur"),
    "uirum": Analysis("uir", "NOUN", "Case=Acc|Gender=Masc|Number=Sing"),
    "que": Analysis("que", "CCONJ"),
    "cano": Analysis("cano", "VERB", "Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin|Voice=Act"),
    "canis": Analysis("canis", "NOUN", "Case=Nom|Gender=Masc|Number=Sing", 0.7, (SINGS,)),
    "lucem": Analysis("lux", "NOUN", "Case=Acc|Gender=Fem|Number=Sing"),
}


class WordList:
    """Splits off -que, looks words up, and hangs them all on the last."""

    def __init__(self, *, parses):
        self.parses = parses

    def split(self, written):
        return [(word[:-3], word[-3:]) if word[1:].endswith("que") else (word,) for word in written]

    def annotate(self, sentences, *, parse=False):
        analyses = [[self._analysis(token) for token in tokens] for tokens in sentences]
        return [self._parsed(sentence) for sentence in analyses] if parse else analyses

    def _analysis(self, token):
        if not any(map(str.isalpha, token)):
            return Analysis(token, "NUM" if token[0].isdigit() else "PUNCT")
        return WORDS.get(token.lower(), Analysis(token.lower(), "X", is_guess=True))

    def _parsed(self, analyses):
        *dependents, root = analyses
        return [
            *(a._replace(head=len(analyses), relation="dep") for a in dependents),
            root._replace(head=0, relation="root"),
        ]


def listed(language, *, parses=True):
    return replace(language, annotator=WordList(parses=parses))


LISTED_LATIN, LISTED_HEBREW = listed(LATIN), listed(HEBREW, parses=False)
PLAIN_GREEK = replace(INSTALLED.get("grc"), annotator=None)
LANGUAGES = [LISTED_LATIN, LISTED_HEBREW, PLAIN_GREEK]


def conllu(text, language=LISTED_LATIN, **options):
    return annotate(text, language, **options).export().decode()


def rows(written):
    return [line.split("\t") for line in written.splitlines() if line and not line.startswith("#")]


def docx(*paragraphs):
    body = "".join(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in paragraphs)
    with ZipFile(file := BytesIO(), "w") as package:
        package.writestr("word/document.xml", f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>')
    return file.getvalue()
