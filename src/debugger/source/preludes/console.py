"""Runs a traced program once in an IDE. `judge/transcript.rs` describes what it prints."""

import os
import shutil
import tempfile

from launcher import INPUT_FILE, OUTPUT_FILE
from recorder import Recorder, checksum, trace_to_stderr

KEPT_BYTES = 500


def contents(path: str) -> bytes:
    if not os.path.exists(path):
        return b""
    with open(path, "rb") as file:
        return file.read()


def both_ends(data: bytes) -> str:
    if len(data) <= 2 * KEPT_BYTES:
        return data.hex()
    return data[:KEPT_BYTES].hex() + "-" + data[-KEPT_BYTES:].hex()


def run_on_files(source: str, recorder: Recorder) -> int:
    """Runs it with its three streams led to files in the current folder."""
    before = [os.dup(number) for number in range(3)]
    for number, path in enumerate([INPUT_FILE, "stdout", "stderr"]):
        with open(path, "wb" if number else "rb") as file:
            os.dup2(file.fileno(), number)
    try:
        return trace_to_stderr(source, recorder)
    finally:
        for number, saved in enumerate(before):
            os.dup2(saved, number)


def transcript(source: str, given: str, stamp: int, recorder: Recorder) -> str:
    # A `TemporaryDirectory` would be removed with the program's `atexit` functions.
    home, folder = os.getcwd(), tempfile.mkdtemp()
    os.chdir(folder)
    with open(INPUT_FILE, "w") as file:
        file.write(given)
    ending = "crashed" if run_on_files(source, recorder) else "ended"
    errors = contents("stderr").rpartition(b"sand-tornado: trace")[0]
    streams = [both_ends(it) for it in (contents("stdout"), errors, contents(OUTPUT_FILE))]
    os.chdir(home)
    shutil.rmtree(folder, ignore_errors=True)
    body = ",".join(["only", ending, "0", *streams, recorder.trace()])
    rows = [body[at : at + 100] for at in range(0, len(body), 100)]
    return "\n".join(
        [f"=== sand trace {stamp} ===", *rows, f"=== end of trace {checksum(body)} ==="]
    )
