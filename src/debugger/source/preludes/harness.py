"""Runs a source as if it had a process of its own, in a Python that must outlive it."""

import atexit
import builtins
import contextlib
import gc
import io
import os
import sys
from typing import Any

from launcher import execute


def open_streams() -> None:
    streams: dict[str, Any] = {}
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        file = io.FileIO(number, "w" if number else "r", closefd=False)
        buffer: Any = io.BufferedWriter(file) if number else io.BufferedReader(file)
        is_watched = number == 2 or file.isatty()
        text = io.TextIOWrapper(buffer, "utf-8", "replace", line_buffering=is_watched)
        streams[name] = streams[f"__{name}__"] = text
    vars(sys).update(streams)


def run_threads_in_line() -> None:
    """Some solutions start a thread for its larger stack, and a browser's Python has no threads."""
    threading: Any = __import__("threading")
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = threading.stack_size = lambda *_: None


def shut_down() -> None:
    """Does what Python does when a program ends. Files are flushed as they are collected."""
    if "threading" in sys.modules:
        for thread in sys.modules["threading"].enumerate()[1:]:
            thread.join(0 if thread.daemon else None)
    atexit._run_exitfuncs()
    vars(sys.modules["__main__"]).clear()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()


def run(source: str, name: str, names: "dict[str, Any]") -> int:
    """The program gets the files 0, 1 and 2 as they are. Returns its exit code."""
    files = [os.dup(number) for number in range(3)]
    modules = {module: dict(vars(module)) for module in (builtins, io, os, sys)}
    main, depth = sys.modules["__main__"], sys.getrecursionlimit()
    hard_exits: list[int] = []

    def exit_at_once(code: int) -> None:
        """Nothing is seen of a program after `os._exit`, not even what it had yet to flush."""
        hard_exits.append(code)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for number in (1, 2):
            os.dup2(nowhere, number)
        os.close(nowhere)
        raise SystemExit(code)

    vars(os)["_exit"] = exit_at_once
    open_streams()
    if sys.platform.startswith("emscripten") and "threading" in source:
        run_threads_in_line()
    try:
        code = execute(source, name, names)
        shut_down()
    finally:
        for module, before in modules.items():
            vars(module).update(before)
        sys.modules["__main__"] = main
        sys.setrecursionlimit(depth)
        gc.enable()
        for number, file in enumerate(files):
            os.dup2(file, number)
            os.close(file)
    return hard_exits[0] if hard_exits else code


def run_on_file(source: str, input_path: str, choices: str) -> int:
    """What the page calls. Standard input is then a real file, as on the judge."""
    os.environ["SAND_CHOICES"] = choices
    file = os.open(input_path, os.O_RDONLY)
    os.dup2(file, 0)
    os.close(file)
    return run(source, "main.py", {})
