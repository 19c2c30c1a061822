"""The private OpenSearch node: one per library, started on demand, outliving the process that starts it."""

import json
import os
import pwd
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from filelock import FileLock

from damsym.engine.errors import EngineError
from damsym.engine.index.programs import Programs
from damsym.engine.progress import Progress

START_SECONDS = 180
STOP_SECONDS = 60

SETTINGS = {
    "cluster.name": "damsym",
    "discovery.type": "single-node",
    "network.host": "127.0.0.1",
    "http.port": 0,
    "transport.port": 0,
    "node.portsfile": True,
    "action.auto_create_index": False,
    # The default percentages lock indexes on a laptop's nearly full disk.
    "cluster.routing.allocation.disk.watermark.low": "2gb",
    "cluster.routing.allocation.disk.watermark.high": "1gb",
    "cluster.routing.allocation.disk.watermark.flood_stage": "500mb",
}


class Node:
    def __init__(self, folder: Path, programs: Programs, heap: str) -> None:
        self.folder = folder
        self._programs = programs
        self._heap = heap
        self._state = folder / "state.json"
        self._ports = folder / "logs/http.ports"
        self._output = folder / "output.log"
        self._data_option = f"-Epath.data={folder / 'data'}"

    def url(self) -> str | None:
        """The node's address, if it is running and its port is open. A dying node's process outlasts its port."""
        if self._process():
            with suppress(OSError, IndexError):
                host, _, port = self._ports.read_text().split()[0].rpartition(":")
                socket.create_connection((host, int(port)), timeout=5).close()
                return f"http://{host}:{port}"
        return None

    def start(self, progress: Progress) -> str:
        if url := self.url():
            return url
        self._programs.install(progress)
        progress("Starting OpenSearch")
        deadline, has_launched = time.monotonic() + START_SECONDS, False
        while time.monotonic() < deadline:
            if url := self.url():
                return url
            with FileLock(self.folder / "node.lock"):
                if not self._process():
                    if has_launched:
                        break
                    self._launch()
                    has_launched = True
            time.sleep(0.1)
        last_words = "\n".join(self._output.read_text(errors="replace").splitlines()[-8:])
        raise EngineError(f"OpenSearch did not start. Its log, {self._output}, ends:\n{last_words}")

    def stop(self) -> bool:
        """Stop the node, and say whether it was running."""
        process = self._process()
        if process is None:
            return False
        with FileLock(self.folder / "node.lock"), suppress(psutil.NoSuchProcess):
            process.terminate()
            deadline = time.monotonic() + STOP_SECONDS
            while self._process():
                if time.monotonic() > deadline:
                    process.kill()
                time.sleep(0.05)
        return True

    def _process(self) -> psutil.Process | None:
        # A pid alone proves nothing: it may have been reused, belong to a zombie, or have been copied
        # here with another library's folder.
        with suppress(FileNotFoundError, psutil.Error):
            state = json.loads(self._state.read_text())
            process = psutil.Process(state["pid"])
            arguments = process.cmdline()  # empty for the instant in which the start script becomes Java
            ours = self._data_option in arguments if arguments else process.create_time() == state["started"]
            if ours and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None

    def _launch(self) -> None:
        account = self._prepare_folder()
        with self._output.open("wb") as output:
            process = psutil.Popen(
                [self._programs.home / "bin/opensearch", self._data_option],
                env={
                    "PATH": os.defpath,
                    "LC_ALL": "C.UTF-8",
                    "OPENSEARCH_JAVA_HOME": str(self._programs.java),
                    "OPENSEARCH_PATH_CONF": str(self.folder / "config"),
                    "OPENSEARCH_TMPDIR": str(self.folder / "tmp"),
                    # The start script would split this at a space, as in macOS's "Application Support".
                    "JDK_JAVA_OPTIONS": f'"-Djava.io.tmpdir={self.folder / "tmp"}"',
                    "OPENSEARCH_JAVA_OPTS": f"-Xms{self._heap} -Xmx{self._heap}",
                },
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **account,
            )
        draft = self._state.with_suffix(".new")
        draft.write_text(json.dumps({"pid": process.pid, "started": process.create_time()}))
        draft.replace(self._state)

    def _prepare_folder(self) -> dict[str, Any]:
        """Write the node's configuration; return the Popen arguments for the account that runs it."""
        config, shipped = self.folder / "config", self._programs.home / "config"
        self._ports.unlink(missing_ok=True)
        for name in ("config", "tmp"):
            shutil.rmtree(self.folder / name, ignore_errors=True)
        folders = [self.folder / name for name in ("config", "data", "logs", "tmp")]
        for folder in folders:
            folder.mkdir(mode=0o700, exist_ok=True)
        shutil.copyfile(shipped / "log4j2.properties", config / "log4j2.properties")
        # Logs and heap dumps would be written into the programs' folder.
        options = (shipped / "jvm.options").read_text().splitlines(keepends=True)
        kept = [line for line in options if not any(word in line for word in ("logs/", "HeapDump", "java.io.tmpdir"))]
        (config / "jvm.options").write_text("".join(kept))
        settings = SETTINGS | {"path.logs": str(self.folder / "logs")}
        (config / "opensearch.yml").write_text(
            "".join(f"{name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in settings.items())
        )
        if os.geteuid() != 0:
            return {}
        # OpenSearch refuses to run as root.
        nobody = pwd.getpwnam("nobody")
        for path in (*config.iterdir(), *folders):
            os.chown(path, nobody.pw_uid, nobody.pw_gid, follow_symlinks=False)
        for path in (self.folder.parent, self.folder):
            path.chmod(0o755)
        return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
