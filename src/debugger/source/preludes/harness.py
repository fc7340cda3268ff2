"""Runs a student's source on an input that is held in memory."""

import builtins
import io
import os
import sys
import traceback
from typing import Any, NamedTuple

FILE_NAME = "main.py"


class Sink(io.RawIOBase):
    """Keeps the end of what is written to it."""

    def __init__(self, kept: int, echoed: int = 0) -> None:
        self.kept = kept
        self.echoed = echoed
        self.end = b""
        self.length = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self.length < self.echoed and sys.__stdout__:
            sys.__stdout__.buffer.write(bytes(data)[: self.echoed - self.length])
            sys.__stdout__.flush()
        self.end = (self.end + bytes(data))[-self.kept :]
        self.length += len(data)
        return len(data)

    def close(self) -> None:
        """It may be opened again."""

    def opened(self) -> Any:
        own: Any = self
        return io.TextIOWrapper(own, encoding="utf-8", errors="replace", write_through=True)


class Outcome(NamedTuple):
    printed: str
    # How much was printed in all.
    length: int
    # Empty unless the program failed.
    error: str
    # 0 if the error names no line.
    line: int


def run_threads_in_line() -> None:
    """Some solutions start a thread for its larger stack, and a browser's Python has no threads."""
    threading: Any = __import__("threading")
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = threading.stack_size = lambda *_: None


def read_and_write_raw(given: str, screen: Sink) -> "dict[str, Any]":
    """Serves `os.read(0, os.fstat(0).st_size)` and reads like it. Returns the functions it replaces."""
    data, real = io.BytesIO(given.encode()), dict(vars(os))
    status = os.stat_result([0] * 6 + [len(given)] + [0] * 3)
    fakes = {
        "read": lambda file, count: real["read"](file, count) if file else data.read(count),
        "fstat": lambda file: real["fstat"](file) if file else status,
        "write": lambda file, text: screen.write(text) if file == 1 else real["write"](file, text),
    }
    vars(os).update(fakes)
    return {name: real[name] for name in fakes}


def run(
    source: str, given: str, names: "dict[str, Any]", kept: int = 2000, echoed: int = 0
) -> Outcome:
    """Every file that the program reads holds the input, and none that it writes is saved.

    Only the last `kept` bytes of its output are returned. The first `echoed` also go to the real
    output at once, where they outlast a run that has to be stopped.
    """
    screen, file = Sink(kept, echoed), Sink(kept)

    def fake_open(path: object, mode: str = "r", *_: object, **__: object) -> Any:
        if "r" not in mode:
            return (screen if path == 1 else file).opened()
        data = io.BytesIO(given.encode())
        return data if "b" in mode else io.TextIOWrapper(data)

    def fake_input(prompt: str = "") -> str:
        screen.write(prompt.encode())
        line = sys.stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        return str(line).rstrip("\n")

    def leave(code: object = None) -> None:
        raise SystemExit(code)

    own = {"open": fake_open, "input": fake_input, "exit": leave, "quit": leave}
    scope = {
        "__name__": "__main__",
        "__file__": FILE_NAME,
        "__builtins__": {**vars(builtins), **own},
    }
    before = sys.stdin, sys.stdout, sys.stderr
    depth = sys.getrecursionlimit()
    raw = read_and_write_raw(given, screen) if "os." in source else {}
    sys.stdin, sys.stdout, sys.stderr = fake_open(0), screen.opened(), Sink(kept).opened()
    if "threading" in source:
        run_threads_in_line()
    error, line = "", 0
    try:
        exec(compile(source, FILE_NAME, "exec"), {**scope, **names})  # noqa: S102
    except SystemExit as ending:
        error = f"SystemExit: {ending.code}" if ending.code else ""
    except SyntaxError as fault:
        error, line = f"{type(fault).__name__}: {fault.msg}", fault.lineno or 0
    except Exception as fault:  # noqa: BLE001 (whatever it raises is its crash)
        calls = traceback.extract_tb(fault.__traceback__)
        lines = [call.lineno or 0 for call in calls if call.filename == FILE_NAME]
        error, line = f"{type(fault).__name__}: {fault}", lines[-1] if lines else 0
    finally:
        sys.stdin, sys.stdout, sys.stderr = before
        sys.setrecursionlimit(depth)
        vars(os).update(raw)
    # Beside a printed answer, a written file is only a log.
    printed = screen.end if screen.end.strip() else file.end
    return Outcome(printed.decode(errors="replace"), screen.length, error, line)
