# /// script
# dependencies = ["nox>=2025.2.9", "uv"]
# ///
"""Build, serve, test, lint and measure. `python3 noxfile.py -s NAME` needs no nox installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    # --target works even where the system's Python refuses installs and has no venv module.
    TOOLS = Path(__file__).resolve().parent / ".nox" / f"tools-{sys.implementation.cache_tag}"
    if not (TOOLS / "nox").exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(TOOLS)]
        subprocess.run([*pip, "nox>=2025.2.9", "uv"], check=True)
    sys.path.insert(0, str(TOOLS))
    os.environ["PATH"] = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    os.environ["NOX_SCRIPT_MODE"] = "none"

import nox

nox.options.default_venv_backend = "uv|virtualenv"
nox.options.reuse_venv = "yes"

BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"]
HEADLESS_SHELL = "chromium-headless-shell"
FIREFOX_NAMES = ["firefox-esr", "firefox"]
FIREFOX_MEASURES = ["browser", "next-page-firefox"]
WEBKIT_PACKAGES = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
    "dbus-launch": "dbus-x11",
}


def install_node_packages(session: nox.Session) -> None:
    installed = Path("node_modules/.package-lock.json")
    if (
        not installed.exists()
        or installed.stat().st_mtime < Path("package-lock.json").stat().st_mtime
    ):
        session.run("npm", "ci", external=True)


def can_use_apt() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get") is not None


def install_debian_packages(session: nox.Session, *packages: str) -> None:
    command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    if not can_use_apt():
        session.error(f"Install these first, on Debian with: sudo {' '.join(command)}")
    session.run("apt-get", "update", "-qq", external=True)
    session.run(*command, external=True, silent=True, env={"DEBIAN_FRONTEND": "noninteractive"})


def find_or_install_chromium(session: nox.Session) -> None:
    if any(map(shutil.which, BROWSER_NAMES)):
        return
    if can_use_apt():
        install_debian_packages(session, "chromium", "fonts-liberation")
    else:
        session.run("playwright", "install", "chromium")


def offer_headless_shell(session: nox.Session) -> None:
    """Debian packages it beside its Chromium. The tests pass without it, but take longer."""
    if can_use_apt() and Path("/etc/chromium.d").is_dir() and not shutil.which(HEADLESS_SHELL):
        install_debian_packages(session, HEADLESS_SHELL)


def find_or_install_firefox(session: nox.Session) -> None:
    if not any(map(shutil.which, FIREFOX_NAMES)):
        install_debian_packages(session, "firefox-esr")
    if shutil.which("geckodriver"):
        return
    # Debian has no package of it.
    folder = session.cache_dir.resolve() / "geckodriver"
    if not (folder / "bin/geckodriver").exists():
        create = ["create", "--yes", "--quiet", "--prefix", str(folder), "--channel", "conda-forge"]
        session.run("micromamba", *create, "geckodriver", external=True)
    session.env["PATH"] = f"{os.environ['PATH']}{os.pathsep}{folder / 'bin'}"


def find_or_install_webkit(session: nox.Session) -> None:
    if missing := [package for name, package in WEBKIT_PACKAGES.items() if not shutil.which(name)]:
        install_debian_packages(session, *missing)


@nox.session(python="3.14", venv_backend="micromamba|uv", default=False)
def engine(session: nox.Session) -> None:
    """Pack and precompile Python for the browser, with the version that Pyodide runs."""
    install_node_packages(session)
    session.install("-r", "requirements/engine.txt", silent=True)
    session.run("python", "-m", "site_overrides.steps.bundle")


@nox.session(requires=["engine"], default=False)
def build(session: nox.Session) -> None:
    """Write the publishable site to site/."""
    session.install("-r", "requirements/site.txt")
    # The notice is of Material's end of support, which docs/manual/architecture.md covers.
    session.run("python", "-m", "site_overrides.steps.build", env={"NO_MKDOCS_2_WARNING": "1"})


@nox.session(requires=["build"], venv_backend="none", default=False)
def serve(session: nox.Session) -> None:
    """Build the site and serve it. Add `-- PORT` for another port."""
    session.run(sys.executable, "-m", "site_overrides.steps.serve", *session.posargs)


@nox.session(requires=["build"])
def test(session: nox.Session) -> None:
    """Run every test, in Chromium too. Arguments after `--` go to pytest."""
    session.install("-r", "requirements/dev.txt", "-e", ".")
    find_or_install_chromium(session)
    offer_headless_shell(session)
    session.run("node", "--test", *map(str, Path("tests/scripts").glob("*.js")), external=True)
    session.run("pytest", "--numprocesses=auto", "--maxprocesses=4", *session.posargs)


@nox.session(requires=["build"], default=False)
def browsers(session: nox.Session) -> None:
    """Run the main path in Firefox and WebKit. It needs Linux, and geckodriver or micromamba."""
    session.install("-r", "requirements/dev.txt", "-e", ".")
    find_or_install_firefox(session)
    find_or_install_webkit(session)
    tests = ["pytest", "--numprocesses=2", "tests/other_browsers", *session.posargs]
    session.run("xvfb-run", "--auto-servernum", "dbus-run-session", "--", *tests, external=True)


@nox.session
def lint(session: nox.Session) -> None:
    """Run the linters and type checkers."""
    session.install("-r", "requirements/dev.txt")
    install_node_packages(session)
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports")
    session.run("npx", "biome", "ci", external=True)
    session.run("npx", "tsc", external=True)


@nox.session(venv_backend="micromamba|conda", default=False)
def actionlint(session: nox.Session) -> None:
    """Check the GitHub workflow. This one needs micromamba or conda."""
    session.conda_install("actionlint", channel="conda-forge")
    session.run("actionlint")


def may_need_firefox(arguments: list[str]) -> bool:
    """With no measure named, all are run. A word after an option may be that option's value."""
    names_a_measure = bool(arguments) and not arguments[0].startswith("-")
    return not names_a_measure or any(each in FIREFOX_MEASURES for each in arguments)


@nox.session(requires=["build"], default=False)
def bench(session: nox.Session) -> None:
    """Measure speed, size and memory against their targets. `-- --help` lists the measures."""
    session.install("-r", "requirements/dev.txt")
    find_or_install_chromium(session)
    if may_need_firefox(session.posargs):
        find_or_install_firefox(session)
    session.run("python", "-m", "tests.benchmarks", *session.posargs)


@nox.session(default=False)
def lock(session: nox.Session) -> None:
    """Pin the Python tools afresh."""
    session.install("uv")
    for name, python in {"site": "3.11", "dev": "3.11", "engine": "3.14"}.items():
        options = [
            "--universal",
            "--quiet",
            "--no-header",
            "--no-annotate",
            "--python-version",
            python,
        ]
        files = [f"requirements/{name}.in", "--output-file", f"requirements/{name}.txt"]
        session.run("uv", "pip", "compile", *options, *files, *session.posargs)


if __name__ == "__main__":
    nox.main()
