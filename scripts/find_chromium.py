"""Makes sure that the browser tests have a Chromium, and links it as `chromium` beside the running Python.

The system's is used if there is one. Otherwise Debian's is unpacked into the virtual environment, which needs
no root and changes nothing outside it; other systems get Playwright's build.
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

LINK = Path(sys.prefix, "bin/chromium")

LAUNCHER = """#!/bin/sh
export LD_LIBRARY_PATH="{libraries}" FONTCONFIG_FILE="{root}/fonts.conf"
exec "{root}/usr/lib/chromium/chromium" "$@"
"""
FONTS = """<fontconfig>
  <dir>/usr/share/fonts</dir><dir>{root}/usr/share/fonts</dir><cachedir>{root}/cache</cachedir>
</fontconfig>
"""


def from_debian() -> Path:
    root = Path(sys.prefix, "chromium")
    with TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        for folder in ("lists/partial", "archives/partial"):
            Path(scratch, folder).mkdir(parents=True)
        options = [f"Dir::State::Lists={scratch}/lists", f"Dir::Cache={scratch}", "Debug::NoLocking=1"]
        apt = ["apt-get", "-y", *(f"-o={option}" for option in options)]
        subprocess.run([*apt, "update"], check=True)
        wanted = ["--download-only", "--no-install-recommends", "--reinstall", "chromium", "fonts-dejavu-core"]
        subprocess.run([*apt, "install", *wanted], check=True)
        for package in Path(scratch, "archives").glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, root], check=True)
    libraries = ":".join(sorted({str(library.parent) for library in root.rglob("lib*.so*")}))
    (root / "fonts.conf").write_text(FONTS.format(root=root))
    launcher = root / "launch"
    launcher.write_text(LAUNCHER.format(root=root, libraries=libraries))
    launcher.chmod(0o755)
    return launcher


def from_playwright() -> Path:
    from playwright.sync_api import sync_playwright

    libraries = ["--with-deps"] if os.geteuid() == 0 else []
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", *libraries, "chromium"], check=True)
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path)


def main() -> None:
    if LINK.exists():
        return
    LINK.unlink(missing_ok=True)
    is_debian = sys.platform == "linux" and platform.freedesktop_os_release().get("ID") == "debian"
    installed = shutil.which("chromium") or shutil.which("chromium-browser")
    LINK.symlink_to(installed or (from_debian() if is_debian else from_playwright()))


if __name__ == "__main__":
    main()
