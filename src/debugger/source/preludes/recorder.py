"""Logs a traced program's probes. `evidence/trace/log.rs` describes the format."""

from typing import Iterable, Iterator, TypeVar

from harness import run

Value = TypeVar("Value")

# In thousandths, what stands for a value that is not a number.
NO_NUMBER = 2**62
FIRST_PAIR = 10**10
FIRST_WORD = 10**11


class Endless(BaseException):
    """Not an Exception, so that the program does not catch it."""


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


def written(number: int) -> str:
    if number == NO_NUMBER:
        return "?"
    return f".{number}" if number % 1000 else str(number // 1000)


class Recorder:
    def __init__(self, probes: int, max_events: int, max_characters: int) -> None:
        self.events_left, self.room = max_events, max_characters
        self.last: list[object] = [None] * probes
        self.values, self.rises = [0] * probes, [0] * probes
        self.followers = [0] * probes
        self.probe = self.foreseen = 0
        self.records: list[str] = []

    def log(self, probe: int, value: Value) -> Value:
        self.events_left -= 1
        if self.events_left < 0:
            raise Endless
        self.last[probe] = value
        previous, self.probe = self.probe, probe
        if self.room < 0:
            return value
        number = in_thousandths(value)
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


def trace(source: str, given: str, stamp: int, recorder: Recorder) -> str:
    names = {"_sand": recorder.log, "_sand_each": recorder.each, "_sand_last": recorder.last}
    try:
        printed, _, error, line = run(source, given, names)
        ending = "crashed" if error else "ended"
    except Endless:
        printed, error, line, ending = "", "", 0, "endless"
    events = "".join(recorder.records) + spelled(recorder.foreseen, "a")
    texts = [text.encode(errors="replace").hex() for text in (error[:200], printed[-300:])]
    facts = [int(recorder.room < 0), ending, recorder.probe, line]
    body = "|".join([events, *map(str, facts), *texts])
    rows = [body[at : at + 100] for at in range(0, len(body), 100)]
    return "\n".join(
        [f"=== sand trace {stamp} ===", *rows, f"=== end of trace {checksum(body)} ==="]
    )
