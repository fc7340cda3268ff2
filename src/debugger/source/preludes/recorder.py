"""Logs a traced program's probes. `evidence/trace/log.rs` describes the format."""

import os
from typing import Iterable, Iterator, TypeVar

from harness import run

Value = TypeVar("Value")

# In thousandths, what stands for a value that is not a number.
NO_NUMBER = 2**62
FIRST_PAIR = 10**10
FIRST_WORD = 10**11
MAX_BITS = 10_000
# What the traced source is called in an error's message, to tell its lines from ours.
TRACED_FILE = "traced.py"


def spelled(number: int, first: str) -> str:
    higher = spelled(number // 26, first) if number >= 26 else ""
    return higher + chr(ord(first) + number % 26)


def checksum(text: str) -> int:
    total = 0
    for byte in text.encode(errors="replace"):
        total = (total * 31 + byte) % 1000000007
    return total


def in_thousandths(value: object) -> int:
    if isinstance(value, (int, float)):
        return round(value * 1000) if abs(value) < FIRST_PAIR else NO_NUMBER
    if isinstance(value, str):
        return (FIRST_WORD + checksum(value[:20])) * 1000
    if type(value) is tuple and len(value) == 2:
        row, column = value
        if type(row) is int and type(column) is int and abs(row) < 50 and abs(column) < 50:
            return (FIRST_PAIR + (row + 50) * 100 + column + 50) * 1000
    return NO_NUMBER


def sum_of(value: object, depth: int) -> float:
    """A traced grid is small, so it lies in the first items of even a large array."""
    if isinstance(value, dict):
        return sum(sum_of(item, depth - 1) for item in list(value.values())[:200]) if depth else 0
    if isinstance(value, (list, tuple)):
        return sum(sum_of(item, depth - 1) for item in value[:200]) if depth else 0
    return value if isinstance(value, (int, float)) else 0


def written(number: int) -> str:
    if number == NO_NUMBER:
        return "?"
    return f".{number}" if number % 1000 else str(number // 1000)


class Recorder:
    def __init__(self, probes: int, max_events: int, max_characters: int) -> None:
        self.events, self.max_events, self.room = 0, max_events, max_characters
        self.last: list[object] = [None] * probes
        self.values, self.rises = [0] * probes, [0] * probes
        self.followers = [0] * probes
        self.probe = self.foreseen = 0
        self.records: list[str] = []

    def is_full(self) -> bool:
        return self.room < 0 or self.events > self.max_events

    def is_endless(self) -> bool:
        return self.events > 2 * self.max_events

    def log(self, probe: int, value: Value) -> Value:
        self.events += 1
        if self.is_endless():
            raise SystemExit
        self.last[probe] = value
        previous, self.probe = self.probe, probe
        if self.is_full():
            return value
        number = in_thousandths(value)
        # A number that keeps being squared takes few events, and for ever.
        if number == NO_NUMBER and isinstance(value, int) and value.bit_length() > MAX_BITS:
            self.events = 2 * self.max_events
        record = "" if self.followers[previous] == probe else spelled(probe, "A")
        if number != self.values[probe] + self.rises[probe]:
            record += written(number)
        self.followers[previous] = probe
        self.rises[probe] = 1000 if number == self.values[probe] + 1000 else 0
        self.values[probe] = number
        if record:
            self.records.append(spelled(self.foreseen, "a") + record)
            self.room -= len(self.records[-1])
        self.foreseen = 0 if record else self.foreseen + 1
        return value

    def each(self, probe: int, names: int, items: Iterable[Value]) -> Iterator[Value]:
        for turn, item in enumerate(items):
            self.log(probe, turn)
            parts = item if names > 1 and isinstance(item, (tuple, list)) else [item] * names
            for index, part in enumerate(parts[:names]):
                self.log(probe + 1 + index, part)
            yield item
        self.log(probe, -1)

    def store(self, probe: int, stored: object) -> None:
        self.log(probe, sum_of(stored, 3))

    def trace(self) -> str:
        events = "".join(self.records) + spelled(self.foreseen, "a")
        return f"{events}|{self.is_full():d}|{self.is_endless():d}|{self.probe}"


def trace_to_stderr(source: str, recorder: Recorder) -> int:
    """Returns the program's exit code."""
    names = {"_sand": recorder.log, "_sand_each": recorder.each, "_sand_last": recorder.last}
    names["_sand_store"] = recorder.store
    code = run(source, TRACED_FILE, names)
    with os.fdopen(2, "w", closefd=False) as errors:
        errors.write(f"\nsand-tornado: trace {recorder.trace()}\n")
    return code
