"""The private node, and an existing cluster behind TLS and a password."""

import base64
import datetime
import http.client
import os
import signal
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from damsym import EngineError, InputError, Library
from tests.conftest import private_node
from tests.support import LATIN_WITH_ENCODER, codes


def test_the_private_node_starts_once_survives_a_kill_and_stops(tmp_path, write, monkeypatch):
    monkeypatch.delenv("DAMSYM_OPENSEARCH_URL", raising=False)
    library = Library(tmp_path / "a home with späces", languages=[LATIN_WITH_ENCODER])
    with private_node(library._node) as node:
        assert not library.status().engine.running
        with ThreadPoolExecutor() as threads:
            assert len(set(threads.map(node.start, [lambda task: None] * 2))) == 1
        library.add(write("a.txt", "Fiat lux."), lang="lat")
        engine, process = library.status().engine, node._process()
        assert (engine.knn, engine.url.startswith("http://127.0.0.1:"), process.uids().real != 0) == (True,) * 3

        os.kill(process.pid, signal.SIGKILL)
        assert library.search("lux", "lat").total == 1

        assert (library.stop(), library.stop()) == (True, False)
        assert library.concordance("lux", "lat").total == 1
        assert not library.status().engine.running


def test_a_stopped_cluster_gives_a_message_and_loses_nothing(library, write, monkeypatch):
    library.add(write("a.txt", "Fiat lux."), lang="lat")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DAMSYM_OPENSEARCH_URL", f"http://me:secret@127.0.0.1:{unused.getsockname()[1]}")
        cut_off = Library(library.home)
        with pytest.raises(EngineError, match=r"not answering at http://127\.0\.0\.1"):
            cut_off.search("lux", "lat")
        with pytest.raises(EngineError, match="saved in the catalog"):
            cut_off.add(write("b.txt", "Et lux."), lang="lat")
        assert "secret" not in str(cut_off.status())
    library.sync()
    assert library.search("lux", "lat").total == 2


@pytest.mark.parametrize("url", ["localhost:9200", "ftp://localhost", "http://localhost:port"])
def test_a_malformed_address_is_named(monkeypatch, url):
    monkeypatch.setenv("DAMSYM_OPENSEARCH_URL", url)
    with pytest.raises(InputError, match="DAMSYM_OPENSEARCH_URL"):
        Library()


def self_signed(path):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=localhost")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + private)
    return path


@pytest.fixture
def gate(node_url, tmp_path, monkeypatch):
    """The real node behind a proxy that asks for TLS and a password, and can pass for one without k-NN."""

    class Gate(BaseHTTPRequestHandler):
        hides_knn = False

        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, answer = 401, b"Unauthorized"
            if self.headers.get("Authorization") == f"Basic {base64.b64encode(b'scholar:p@ss:word').decode()}":
                node = http.client.HTTPConnection(node_url.removeprefix("http://"))
                node.request(self.command, self.path, body, {"Content-Type": self.headers["Content-Type"]})
                response = node.getresponse()
                status, answer = response.status, response.read()
                node.close()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(answer.replace(b"opensearch-knn", b"other") if self.hides_knn else answer)

        do_GET = do_PUT = do_POST = do_DELETE = forward  # noqa: N815

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate := self_signed(tmp_path / "ca.pem"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Gate) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("DAMSYM_OPENSEARCH_URL", f"https://scholar:p%40ss:word@localhost:{server.server_port}")
        monkeypatch.setenv("DAMSYM_OPENSEARCH_CA_FILE", str(certificate))
        yield Gate
        server.shutdown()


def test_an_existing_cluster_is_used_with_credentials_and_a_ca_file(gate, tmp_path, write, monkeypatch):
    Library(tmp_path / "home").add(write("a.txt", "Fiat lux."), lang="lat")
    assert Library(tmp_path / "home").search("lux", "lat").total == 1
    monkeypatch.setenv("DAMSYM_OPENSEARCH_PASSWORD", "wrong")
    with pytest.raises(EngineError, match="refused the credentials"):
        Library(tmp_path / "home").search("lux", "lat")
    monkeypatch.delenv("DAMSYM_OPENSEARCH_CA_FILE")
    with pytest.raises(EngineError, match="DAMSYM_OPENSEARCH_CA_FILE"):
        Library(tmp_path / "home").search("lux", "lat")


def test_a_cluster_without_knn_is_searched_lexically(gate, tmp_path, write):
    gate.hides_knn = True
    library = Library(tmp_path / "home", languages=[LATIN_WITH_ENCODER])
    library.add(write("a.txt", "Fiat lux."), lang="lat")
    result = library.search("lux", "lat")
    assert (result.total, result.mode, codes(result)) == (1, "lexical", ["lexical_only"])
    assert "k-NN" in result.notices[0].message
