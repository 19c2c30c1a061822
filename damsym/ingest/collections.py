"""Named collections, and fetching a corpus from its git repository."""

import hashlib
import os
import re
import shutil
import signal
import subprocess
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from filelock import FileLock

from damsym.engine.errors import InputError
from damsym.engine.language import Language
from damsym.engine.progress import Progress
from damsym.engine.tables import shipped_rows

_GIT_URL = re.compile(r"(?:(?:https|ssh|git)://|git@(?=[\w.-]+:.))\w[^\s\0]*|file://[^\0\r\n]+")
# A password may hold a slash that nobody escaped.
_CREDENTIALS = re.compile(r"(?<=://)(?:[^/:]*:.*|[^/]*)@")
_SCRATCH = ".partial-"
_LINK_MODE = b"120000"

_SETTINGS = {
    "core.hooksPath": os.devnull,
    "core.fsmonitor": "false",
    "core.symlinks": "false",
    "core.autocrlf": "false",
    "submodule.recurse": "false",
    "http.lowSpeedLimit": "100",
    "http.lowSpeedTime": "120",
}
_ENVIRONMENT = {
    "GIT_ALLOW_PROTOCOL": "https:ssh:git:file",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_LFS_SKIP_SMUDGE": "1",
}
# Set within a git hook, these would turn our commands on the user's own repository.
_ANOTHER_REPOSITORY = ("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")


@dataclass(frozen=True, slots=True)
class Collection:
    name: str
    language: str
    """The language's code."""
    title: str
    url: str
    folders: tuple[str, ...]
    """The folders or files to take from the repository; all if none. Shell patterns such as `*.xml` work."""
    size: str
    """Roughly, in words for the reader. Empty if unknown."""
    licence: str


def collections_of(languages: Iterable[Language]) -> list[Collection]:
    return [collection for language in languages for collection in _listed(language)]


def _listed(language: Language) -> list[Collection]:
    rows = shipped_rows(language.tables, "collections.csv")
    if not all(row.get("name") and is_git_url(row.get("url", "")) for row in rows):
        raise InputError(f"{language.tables}/collections.csv: each collection needs a name and a git URL.")
    return [
        Collection(
            name=row["name"],
            language=language.code,
            title=row.get("title", ""),
            url=row["url"],
            folders=tuple(filter(None, row.get("folders", "").split("|"))),
            size=row.get("size", ""),
            licence=row.get("licence", ""),
        )
        for row in rows
    ]


def is_git_url(text: str) -> bool:
    return bool(_GIT_URL.fullmatch(text))


def public_url(url: str) -> str:
    """Without the user name, password or token that it may hold."""
    return _CREDENTIALS.sub("", url, count=1).partition("?")[0]


def fetch(url: str, cache: Path, progress: Progress, folders: Sequence[str] = ()) -> Path:
    """A folder that holds the newest version of a repository's `folders`, and nothing else.

    It is the same folder each time, so that texts added from it again replace themselves.
    """
    shown = public_url(url)
    if not is_git_url(url):
        raise InputError(f"“{shown}” is not a git URL. One begins with https://, ssh://, git://, git@ or file://.")
    address = shown.rstrip("/").removesuffix(".git")
    home = cache.absolute() / hashlib.sha256(os.fsencode("\n".join([address, *folders]))).hexdigest()[:16]
    texts = home / (re.sub(r"[^\w.-]", "-", re.split("[/:]", address)[-1]).strip(".")[:60] or "texts")
    progress(f"Fetching {shown}")
    home.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(home / ".lock"):
            _update(url, folders, texts)
    except InputError as error:
        raise InputError(f"{shown} cannot be fetched. {_without_credentials(str(error), url)}") from None
    return texts


def _update(url: str, folders: Sequence[str], texts: Path) -> None:
    """The old copy gives way only to a complete new one."""
    home, version = texts.parent, texts.with_name(".version")
    for abandoned in home.glob(f"{_SCRATCH}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    if not (newest := _git(home, "ls-remote", "--", url, "HEAD")):
        raise InputError("The repository is empty, or has no default branch.")
    if texts.is_dir() and version.is_file() and version.read_bytes() == newest:
        return
    with TemporaryDirectory(prefix=_SCRATCH, dir=home, ignore_cleanup_errors=True) as scratch:
        _check_out(url, folders, new := Path(scratch, "new"))
        version.unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            texts.rename(Path(scratch, "old"))
        new.rename(texts)
        version.write_bytes(newest)


def _check_out(url: str, folders: Sequence[str], target: Path) -> None:
    options = ["--quiet", "--depth=1", "--no-tags", "--no-checkout", "--template="]
    if folders:
        options += ["--filter=blob:none", "--config=core.sparseCheckout=true", "--config=core.sparseCheckoutCone=false"]
    _git(target.parent, "clone", *options, "--", url, target.name)
    (info := target / ".git" / "info").mkdir(exist_ok=True)
    (info / "sparse-checkout").write_text("".join(f"/{folder}\n" for folder in folders), encoding="utf-8")
    _git(target, "read-tree", "-mu", "HEAD")
    # Git has written each link as a file that holds a path, which would be taken for a text.
    for entry in _git(target, "ls-files", "--stage", "-z").split(b"\0"):
        if entry.startswith(_LINK_MODE):
            (target / os.fsdecode(entry.partition(b"\t")[2])).unlink(missing_ok=True)
    # This also forgets the URL, with any password in it.
    shutil.rmtree(target / ".git")
    for folder in folders:
        if not any(target.glob(folder)):
            raise InputError(f"The repository has no “{folder}”.")


def _git(folder: Path, *arguments: str) -> bytes:
    if (program := shutil.which("git")) is None:
        raise InputError("Git is not installed. Install it, or download the repository and add its folder.")
    settings = [part for name, value in _SETTINGS.items() for part in ("-c", f"{name}={value}")]
    environment = {name: value for name, value in os.environ.items() if name not in _ANOTHER_REPOSITORY}
    with subprocess.Popen(
        [program, *settings, *arguments],
        cwd=folder,
        env=environment | _ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,  # without a terminal, ssh cannot ask for a password either
    ) as git:
        try:
            output, complaint = git.communicate()
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(git.pid, signal.SIGKILL)
            raise
    if git.returncode:
        lines = complaint.decode(errors="replace").strip().partition("\n\n")[0].splitlines()
        said = " ".join(line.removeprefix("fatal: ") for line in lines if not line.startswith(("warning:", "hint:")))
        raise InputError(f"Git says: {said}" if said else f"Git ended with status {git.returncode}.")
    return output


def _without_credentials(message: str, url: str) -> str:
    """Git repeats URLs, and parts of them, in its complaints."""
    message = message.replace(url, public_url(url))
    credentials = _CREDENTIALS.search(url)
    given = [*(credentials[0][:-1].split(":", 1) if credentials else ()), url.partition("?")[2]]
    for secret in sorted({*given, *map(unquote, given)} - {"", "git"}, key=len, reverse=True):
        message = message.replace(secret, "…")
    return message
