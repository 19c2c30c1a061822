"""Small TEI documents, and plugins written as another package would write them."""

from dataclasses import replace
from zlib import crc32

import numpy as np

from damsym import Analyzer, Language
from damsym.engine.language.registry import Registry
from damsym.ingest.readers import reader_for

INSTALLED = Registry.installed()
LATIN, GREEK = INSTALLED.get("lat"), INSTALLED.get("grc")


def read(path):
    return reader_for(path).read(path)


def tei(body, *, urn="", lang="lat", author="Auctor", title="Opus", header="", source="<p>Editio</p>"):
    return f"""<TEI xmlns="http://www.tei-c.org/ns/1.0">
      <teiHeader>
        <fileDesc>
          <titleStmt><title>{title}</title><author>{author}</author></titleStmt>
          <sourceDesc>{source}</sourceDesc>
        </fileDesc>{header}
      </teiHeader>
      <text><body><div type="edition" xml:lang="{lang}" n="{urn}">{body}</div></body></text>
    </TEI>"""


def chapters(*texts):
    return "".join(f'<div type="textpart" n="{n}"><p>{text}</p></div>' for n, text in enumerate(texts, 1))


def codes(result):
    return [notice.code for notice in result.notices]


def texts(result):
    return [hit.text for hit in result.hits]


class HashingEncoder:
    """A bag of hashed words: a real encoder that is fast enough for 100,000 passages."""

    dimensions = 16

    def __init__(self, name="hashing-1"):
        self.name = name

    def encode(self, texts, *, queries=False):
        vectors = np.zeros((len(texts), self.dimensions), np.float32)
        for row, text in enumerate(texts):
            for word in text.lower().split():
                if word[0].isalpha():
                    vectors[row, crc32(word.encode()) % self.dimensions] += 1
        return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


LATIN_WITH_ENCODER = replace(LATIN, encoder=HashingEncoder())


class HebrewAnalyzer(Analyzer):
    script = r"\p{Hebrew}"
    sentence_marks = "׃"


HEBREW = Language(code="hbo", name="Hebrew", direction="rtl", analyzer=HebrewAnalyzer())
