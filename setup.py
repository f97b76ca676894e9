"""Compiles the rules with mypyc. Everything else about the package is in pyproject.toml."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

COMPILED = [
    "engine/chance.py",
    "engine/table.py",
    "engine/temperaments.py",
    "engine/cache.py",
    "engine/parts.py",
    "engine/fates.py",
    "engine/dealing.py",
    "engine/simulating.py",
    "engine/metering.py",
    "engine/enumerating.py",
    "rulebooks/*/rules/[!_]*.py",
    "rulebooks/*/tactics/[!_]*.py",
]
INLINING = ["-fno-plt", "--param=max-inline-insns-auto=70", "--param=inline-unit-growth=100"]
"""The rules are many small functions, which the checks that mypyc adds make too big to inline."""


def extensions() -> list[Extension]:
    # An editable install would leave compiled files in src/, shadowing later edits.
    if "editable_wheel" in sys.argv or os.environ.get("HOTFOOT_NO_COMPILE"):
        return []
    if not {"bdist_wheel", "build", "build_ext"} & set(sys.argv):
        return []
    package = Path("src/hotfoot")
    sources = sorted(path.as_posix() for pattern in COMPILED for path in package.glob(pattern))
    # The build has none of the run-time dependencies, and the compiled modules need none.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    try:
        from mypyc.build import mypycify

        built = mypycify(flags + sources, group_name="hotfoot.compiled", debug_level="0")
    except (Exception, SystemExit) as error:  # mypyc exits when it dislikes the source.
        say_why_not(error)
        return []
    if sys.platform == "linux":
        built[0].extra_compile_args = [*built[0].extra_compile_args, *INLINING]
    return built


class AllOrNothing(build_ext):
    """Each compiled module is a shim that loads one shared library, so part of a build is fatal."""

    def run(self) -> None:
        outputs = [Path(self.get_ext_fullpath(one.name)) for one in self.extensions]
        try:
            super().run()
        except Exception as error:
            say_why_not(error)
            for output in outputs:
                output.unlink(missing_ok=True)
            self.extensions = []


def say_why_not(error: BaseException) -> None:
    print(f"The rules will run as plain Python. Compiling failed: {error!r}", file=sys.stderr)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
