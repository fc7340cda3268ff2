"""Runs many edits of one program on the same input. `source/batch.rs` describes how they are chosen."""

import os
import sys

from recorder import Recorder, trace_to_stderr

MARK = b"\nsand-tornado: next\n"


def try_each(sources: "list[tuple[int, str]]", work: int, characters: int) -> None:
    """Each source comes with the number of its probes."""
    # A traced grid needs few nested calls, and an edit that recurses without end must fail quickly.
    vars(sys)["setrecursionlimit"] = lambda _: None
    for choice in os.environ["SAND_CHOICES"].split():
        probes, source = sources[int(choice)]
        os.write(1, MARK)
        os.write(2, MARK)
        os.lseek(0, 0, os.SEEK_SET)
        code = trace_to_stderr(source, Recorder(probes, work // 2, characters))
        os.write(2, f"sand-tornado: exit {code}\n".encode())
