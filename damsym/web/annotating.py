"""The pages that annotate. A text and its corrections travel in the form, so the server keeps nothing."""

import re
from collections.abc import Sequence
from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from damsym.engine.errors import InputError, NotFoundError
from damsym.engine.language import Language
from damsym.engine.messages import check_choice
from damsym.library.annotating import passages, writing
from damsym.library.annotating.analysing import analyse, runs
from damsym.library.annotating.annotation import FORMATS, Annotation
from damsym.library.annotating.corrections import correct
from damsym.library.annotating.limits import SERVED
from damsym.library.annotating.remarks import is_corrected
from damsym.library.annotating.sources import Source, annotator_of
from damsym.models import conllu
from damsym.models.conllu import Sentence
from damsym.web import interlinear, trees
from damsym.web.current import library

blueprint = Blueprint("annotating", __name__)

TOKENS_ON_A_PAGE = 1_000

_CORRECTION = re.compile(r"(picked|typed)-([0-9]+)-([0-9]+)")


@blueprint.app_template_global()
def annotated_languages() -> list[Language]:
    return [language for language in library().languages if language.annotator]


@blueprint.context_processor
def _helpers() -> dict[str, Any]:
    return {"interlinear": interlinear, "trees": trees, "writing": writing, "limits": SERVED}


@blueprint.get("/annotate")
def first() -> ResponseReturnValue:
    if not (languages := annotated_languages()):
        raise NotFoundError("No language that is installed has an annotator.")
    commonest = max(languages, key=lambda language: sum(not work.sample for work in library().works(language.code)))
    return redirect(url_for(".page", code=commonest.code))


@blueprint.route("/annotate/<code>", methods=["GET", "POST"])
def page(code: str) -> ResponseReturnValue:
    """An error is shown under the form, so that nothing that was typed is lost."""
    language = _language(code)
    parses = annotator_of(language).parses
    context = {"language": language, "parse": parses and (request.method == "GET" or "parse" in request.form)}
    text = request.values.get("text", "")
    try:
        text = text or _quoted_text()
        sentences = _submitted(Source(language, SERVED), text)
    except InputError as error:
        return render_template("annotate.html", text=text, error=str(error), **context), 400
    if "download" in request.form:
        return download(Annotation.of(sentences, language, parse=bool(context["parse"])), request.form["download"])
    shown = _shown(sentences, language, bool(context["parse"])) if sentences else {}
    return render_template("annotate.html", text=text, **context, **shown)


@blueprint.get("/read/<passage_id>/words")
def words(passage_id: str) -> str:
    """What the reading view shows when a word of this passage is chosen."""
    passage = library().passage(passage_id, context=0)
    language = _language(passage.language)
    return render_template("words.html", language=language, words=passages.words_of(passage.text, language))


def download(annotation: Annotation, form: str) -> Response:
    check_choice("format", form, list(FORMATS))
    disposition = f"attachment; filename=annotated-{annotation.language}.{FORMATS[form].suffix}"
    headers = {"Content-Disposition": disposition}
    return Response(annotation.export(form), mimetype=FORMATS[form].media_type, headers=headers)


def _language(code: str) -> Language:
    try:
        annotator_of(language := library().languages.get(code))
    except InputError as error:
        raise NotFoundError(str(error)) from error
    return language


def _quoted_text() -> str:
    if passage_id := request.args.get("passage"):
        return library().passage(passage_id, context=0).text
    if passage_id := request.args.get("page_with"):
        return passages.text_of(library().page_with(passage_id).passages)
    return ""


def _submitted(source: Source, text: str) -> list[Sentence]:
    if "sentences" in request.form:
        sentences = source.resumed(request.form["sentences"])
        correct(sentences, _corrections())
        return sentences
    if file := request.files.get("file"):
        return source.stream(file.stream, file.filename or "")
    if request.method == "POST" and not text.strip():
        raise InputError("Paste a text, or choose a file.")
    return source.text(text) if text else []


def _corrections() -> dict[tuple[str, str], str]:
    """A typed lemma prevails over a picked one."""
    lemmas = {}
    for name, value in sorted(request.form.items()):
        if (field := _CORRECTION.fullmatch(name)) and value.strip():
            lemmas[field[2], field[3]] = interlinear.lemma_picked(value) if field[1] == "picked" else value
    return lemmas


def _shown(sentences: Sequence[Sentence], language: Language, parse: bool) -> dict[str, Any]:
    """Only the page that is shown is analysed."""
    pages = list(runs(sentences, TOKENS_ON_A_PAGE))
    wanted = request.form.get("turn", type=int) or request.form.get("page", 1, int)
    number = min(max(wanted, 1), len(pages))
    start, stop = pages[number - 1].start, pages[number - 1].stop
    return {
        "sentences": list(enumerate(analyse(sentences[start:stop], language, parse=parse, first=start + 1), start + 1)),
        "pages": pages,
        "page": number,
        "state": conllu.write(sentences),
        "corrections": sum(is_corrected(row) for sentence in sentences for row in sentence.rows),
    }
