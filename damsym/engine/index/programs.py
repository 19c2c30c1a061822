"""Installs OpenSearch, Java and the k-NN plugin into a cache that all libraries share."""

import asyncio
import logging
import os
import shutil
import ssl
import subprocess
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import getproxies

from filelock import FileLock

from damsym.engine.errors import EngineError
from damsym.engine.progress import Progress

VERSION = "3.5.0"
KNN_PLUGIN = f"org.opensearch.plugin:opensearch-knn:{VERSION}.0"

log = logging.getLogger(__name__)


class Programs:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._prefix = cache / f"opensearch-{VERSION}"
        self.home = self._prefix / "libexec/opensearch"
        self.java = self._prefix / "lib/jvm"

    def install(self, progress: Progress) -> None:
        """Fetch what is missing. Each part is marked complete last, so an interrupted install heals."""
        server, plugin = self._prefix / "server-installed", self._prefix / "knn-installed"
        if plugin.exists():
            return
        # Root installs for a node that runs as another user.
        umask = os.umask(0o022)
        try:
            with FileLock(self._cache / "install.lock"):
                if not server.exists():
                    self._install_server(progress)
                    server.touch()
                if not plugin.exists() and self._install_plugin(progress):
                    plugin.touch()
        finally:
            os.umask(umask)

    def _install_server(self, progress: Progress) -> None:
        import rattler

        async def fetch() -> None:
            records = await rattler.solve(
                ["conda-forge"],
                [f"opensearch=={VERSION}"],
                gateway=rattler.Gateway(cache_dir=self._cache / "repodata"),
                virtual_packages=rattler.VirtualPackage.detect(),
            )
            await rattler.install(records, self._prefix, cache_dir=self._cache / "packages", show_progress=False)

        progress("Downloading OpenSearch and Java (360 MB, once)")
        shutil.rmtree(self._prefix, ignore_errors=True)
        try:
            asyncio.run(fetch())
        except Exception as error:  # rattler's errors share no base class
            raise EngineError(
                f"OpenSearch could not be downloaded: {error}\n"
                "Check the network and try again, or set DAMSYM_OPENSEARCH_URL to use an existing cluster."
            ) from error

    def _install_plugin(self, progress: Progress) -> bool:
        progress("Downloading the k-NN plugin (6 MB, once)")
        plugins = self.home / "plugins"
        shutil.rmtree(plugins, ignore_errors=True)
        plugins.mkdir()
        with TemporaryDirectory() as scratch:
            result = subprocess.run(
                [self.home / "bin/opensearch-plugin", "install", "--batch", KNN_PLUGIN],
                env={
                    **os.environ,
                    "OPENSEARCH_JAVA_HOME": str(self.java),
                    "OPENSEARCH_PATH_CONF": str(self.home / "config"),
                    "OPENSEARCH_JAVA_OPTS": _network_options(Path(scratch)),
                },
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
            )
        if result.returncode:
            shutil.rmtree(plugins)
            plugins.mkdir()
            log.warning("The k-NN plugin could not be installed, so search is lexical:\n%.500s", result.stderr)
        return result.returncode == 0


def _network_options(scratch: Path) -> str:
    """Java ignores the system's certificates and proxy, so it is handed Python's."""
    import certifi
    from cryptography import x509
    from cryptography.hazmat.primitives.serialization import NoEncryption, pkcs12

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    with warnings.catch_warnings(action="ignore"):  # some old roots break today's rules for serial numbers
        certificates = [
            pkcs12.PKCS12Certificate(x509.load_der_x509_certificate(der), f"ca{number}".encode())
            for number, der in enumerate(context.get_ca_certs(binary_form=True))
        ]
    store = scratch / "trust.p12"
    store.write_bytes(pkcs12.serialize_java_truststore(certificates, NoEncryption()))
    options = f"-Djavax.net.ssl.trustStore={store}"
    proxy = urlsplit(getproxies().get("https", ""))
    if proxy.hostname:
        options += f" -Dhttps.proxyHost={proxy.hostname} -Dhttps.proxyPort={proxy.port or 80}"
    return options
