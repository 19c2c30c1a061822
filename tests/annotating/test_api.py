from io import BytesIO

import pytest

from damsym import Library
from damsym.library.annotating.limits import SERVED
from damsym.web import create_app
from tests.annotating.support import LANGUAGES, conllu, docx

ROUTE = "/api/v1/annotate"


@pytest.fixture
def ours(tmp_path):
    with Library(tmp_path, languages=LANGUAGES) as library:
        yield library


@pytest.fixture
def client(ours):
    return create_app(ours).test_client()


def test_json_has_what_python_has(client, ours):
    answer = client.post(ROUTE, json={"lang": "latin", "text": "Arma uirumque", "parse": True})
    annotation = ours.annotate("Arma uirumque", "lat", parse=True)
    assert answer.data == annotation.export("json")
    assert [(token.lemma, token.head) for token in annotation.tokens()] == [("arma", 3), ("uir", 3), ("que", 0)]


def test_an_upload_comes_back_in_the_format_that_is_asked_for(client):
    answer = client.post(f"{ROUTE}?format=conllu", data={"lang": "lat", "file": (BytesIO(docx("Arma.")), "a.docx")})
    assert answer.text == conllu("Arma.")


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"json": {"text": "lux"}}, "lang: Missing"),
        ({"json": {"lang": "lat", "text": 5}}, "text: Not a valid string"),
        ({"json": {"lang": "lat", "text": "lux", "format": "pdf"}}, "format: Must be one of"),
        ({"json": {"lang": "lat", "text": "lux", "prase": True}}, "prase: Unknown"),
        ({"json": {"lang": "grc", "text": "φῶς"}}, "no annotator"),
        ({"json": {"lang": "hbo", "text": "אור", "parse": True}}, "no parser"),
        ({"json": {"lang": "lat", "text": "a " * (SERVED.tokens + 1)}}, "more than 200,000 words"),
        ({"json": ["lux"]}, "Send a JSON object"),
        ({"data": b"lux"}, "Send a JSON object"),
        ({"data": {"lang": "lat", "file": (BytesIO(b"PK\x03\x04"), "a.docx")}}, "a.docx cannot be annotated"),
    ],
)
def test_a_bad_request_gets_json_with_a_message(client, request_, message):
    answer = client.post(ROUTE, **request_)
    assert answer.status_code == 400
    assert message in answer.json["message"]


def test_too_large_a_request_is_refused_unread(client):
    answer = client.post(ROUTE, json={}, environ_overrides={"CONTENT_LENGTH": str(1 << 30)})
    assert answer.status_code == 413
    assert "32 MB" in answer.json["message"]


def test_openapi_describes_both_bodies_and_the_answer(client):
    described = client.get("/api/v1/openapi.json").json
    bodies = described["paths"][ROUTE]["post"]["requestBody"]["content"]
    assert set(bodies) == {"application/json", "multipart/form-data"}
    token = client.post(ROUTE, json={"lang": "lat", "text": "lux"}).json["sentences"][0]["words"][0]["tokens"][0]
    assert set(described["components"]["schemas"]["AnnotatedToken"]["properties"]) == set(token)
