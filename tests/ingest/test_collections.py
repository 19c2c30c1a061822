import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from click.testing import CliRunner

from damsym import InputError
from damsym.cli.collections import collections
from damsym.engine.language.registry import Registry
from damsym.engine.progress import silent
from damsym.ingest.collections import Collection, collections_of, fetch, is_git_url, public_url


class Repository:
    def __init__(self, folder):
        self.folder, self.url = folder, f"file://{folder}"
        folder.mkdir()
        self.git("init")
        self.git("config", "uploadpack.allowFilter", "true")

    def git(self, *arguments):
        identity = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org"]
        subprocess.run(["git", *identity, *arguments], cwd=self.folder, check=True, capture_output=True)

    def commit(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        self.git("add", "--all")
        self.git("commit", "-m", "Edit")


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    """The user's own git settings."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    return tmp_path / "gitconfig"


@pytest.fixture
def corpus(tmp_path):
    corpus = Repository(tmp_path / "my corpus")
    corpus.commit({"data/creed.txt": "Credo", "docs/data/notes.txt": "Notes", "a.xml": "<a/>", "a.conll": "1"})
    return corpus


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def files(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if not path.is_dir()}


@pytest.mark.parametrize(
    ("folders", "names"),
    [
        ((), {"data/creed.txt", "docs/data/notes.txt", "a.xml", "a.conll"}),
        (("data",), {"data/creed.txt"}),
        (("data/creed.txt", "*.xml"), {"data/creed.txt", "a.xml"}),
        (("*/dat*",), {"docs/data/notes.txt"}),
    ],
)
def test_only_what_is_asked_for_is_fetched(corpus, cache, folders, names):
    assert set(files(fetch(corpus.url, cache, silent, folders))) == names


def test_two_collections_of_one_repository_do_not_disturb_each_other(corpus, cache):
    first, second = (fetch(corpus.url, cache, silent, [folder]) for folder in ("data", "docs"))
    assert (list(files(first)), list(files(second))) == (["data/creed.txt"], ["docs/data/notes.txt"])


def test_fetching_again_brings_the_same_folder_up_to_date(corpus, cache):
    first = fetch(corpus.url, cache, silent, ["data"])
    corpus.git("rm", "data/creed.txt")
    corpus.commit({"data/gloria.txt": "Gloria"})
    assert fetch(corpus.url + "/", cache, silent, ["data"]) == first
    assert files(first) == {"data/gloria.txt": "Gloria"}


def test_an_unchanged_repository_is_not_downloaded_again(corpus, cache):
    before = fetch(corpus.url, cache, silent).stat().st_ino
    assert fetch(corpus.url, cache, silent).stat().st_ino == before


def test_several_fetches_at_once_all_get_the_whole_corpus(corpus, cache):
    with ThreadPoolExecutor() as pool:
        found = pool.map(lambda _: files(fetch(corpus.url, cache, silent, ["data"])), range(3))
    assert list(found) == [{"data/creed.txt": "Credo"}] * 3


def test_an_interrupted_update_leaves_the_old_copy_and_is_made_good(corpus, cache, monkeypatch):
    texts = fetch(corpus.url, cache, silent, ["data"])
    corpus.commit({"data/creed.txt": "Credimus"})
    communicate = subprocess.Popen.communicate

    def interrupt_checkout(git):
        if "read-tree" in git.args:
            raise KeyboardInterrupt
        return communicate(git)

    with monkeypatch.context() as patch:
        patch.setattr(subprocess.Popen, "communicate", interrupt_checkout)
        with pytest.raises(KeyboardInterrupt):
            fetch(corpus.url, cache, silent, ["data"])
    assert files(texts) == {"data/creed.txt": "Credo"}
    assert files(fetch(corpus.url, cache, silent, ["data"])) == {"data/creed.txt": "Credimus"}


def test_links_and_submodules_are_left_out(corpus, cache, write, tmp_path):
    (corpus.folder / "data/link.txt").symlink_to(write("private.txt", "Private"))
    (other := Repository(tmp_path / "other")).commit({"other.txt": "Other"})
    corpus.git("-c", "protocol.file.allow=always", "submodule", "add", other.url, "data/other")
    corpus.commit({})
    assert files(fetch(corpus.url, cache, silent, ["data"])) == {"data/creed.txt": "Credo"}


def test_the_users_hooks_do_not_run(corpus, cache, write, settings, tmp_path):
    for hook in ("post-checkout", "reference-transaction", "post-index-change"):
        write(f"hooks/{hook}", f"#!/bin/sh\ntouch '{tmp_path}/ran'\n").chmod(0o755)
    settings.write_text(f"[core]\nhooksPath = {tmp_path}/hooks\n")
    fetch(corpus.url, cache, silent)
    assert not (tmp_path / "ran").exists()


def test_a_failure_names_its_cause_but_no_password(cache, tmp_path):
    tasks = []
    with pytest.raises(InputError, match=r"cannot be fetched\. Git says: .*absent") as failure:
        fetch(f"file://scholar:s3cret@{tmp_path}/absent", cache, tasks.append)
    assert "s3cret" not in f"{failure.value} {tasks} {list(cache.rglob('*'))}"


def test_an_empty_repository_and_a_missing_folder_are_reported(corpus, cache, tmp_path):
    with pytest.raises(InputError, match="is empty"):
        fetch(Repository(tmp_path / "empty").url, cache, silent)
    with pytest.raises(InputError, match="has no “texts”"):
        fetch(corpus.url, cache, silent, ["texts"])


def test_a_missing_git_is_reported(corpus, cache, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="Git is not installed"):
        fetch(corpus.url, cache, silent)


def test_an_option_is_not_taken_for_a_url(cache):
    with pytest.raises(InputError, match="not a git URL"):
        fetch("--version", cache, silent)


def test_git_urls_are_told_from_names_and_paths():
    urls = ["https://example.org/a.git", "ssh://git@example.org/a", "git@example.org:a/b", "git://x/a", "file:///a b"]
    others = ["csel", "texts/a.git", "git@notes.txt", "https://", "ssh://-x/a", "git@-x:a", "ext::x", "C:/texts"]
    assert [text for text in urls + others if is_git_url(text)] == urls


@pytest.mark.parametrize("credentials", ["token@", "me:secret@", "me:se/c@ret@"])
def test_a_url_is_shown_without_credentials(credentials):
    assert public_url(f"https://{credentials}example.org/a.git?token=x") == "https://example.org/a.git"


def test_a_plugin_lists_its_collections_in_a_table(write):
    table = write("collections.csv", "name,title,url,folders,size,licence\nmine,My texts,file:///a,x|y/z,,CC0\n")
    latin = replace(Registry.installed().get("lat"), tables=table.parent)
    assert collections_of([latin, replace(latin, tables=None)]) == [
        Collection("mine", "lat", "My texts", "file:///a", ("x", "y/z"), "", "CC0")
    ]
    write("collections.csv", "name,title\nmine,My texts\n")
    with pytest.raises(InputError, match="needs a name and a git URL"):
        collections_of([latin])


def test_every_language_has_collections_with_names_of_their_own_and_licences():
    registry = Registry.installed()
    listed = collections_of(registry)
    assert {collection.language for collection in listed} == {language.code for language in registry}
    assert len({collection.name for collection in listed}) == len(listed)
    assert all(collection.title and collection.licence for collection in listed)


def test_the_command_lists_one_languages_collections():
    table = CliRunner().invoke(collections, ["--lang", "Latin"]).stdout
    assert "perseus-latin" in table
    assert "CC BY-SA 4.0" in table
    listed = json.loads(CliRunner().invoke(collections, ["--lang", "lat", "--format", "json"]).stdout)
    assert {collection["language"] for collection in listed["collections"]} == {"lat"}
