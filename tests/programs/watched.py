"""Runs a solution with a board that notes its own writes, and prints them as JSON.

It shares nothing with the product's tracer. The solution calls its array `board`, and has the
comment `# lifts` where `sand` has just been read from `r` and `c`.
"""

import contextlib
import io
import json
import sys

steps = []


class Row(list):
    def __setitem__(self, column, after):
        line = sys._getframe(1).f_lineno
        at = [self.index_in_board, column % len(self)]
        steps[-1]["writes"].append({"line": line, "at": at, "before": self[column], "after": after})
        super().__setitem__(column, after)


def watched(board):
    rows = [Row(row) for row in board]
    for index, row in enumerate(rows):
        row.index_in_board = index
    return rows


def lift(r, c, sand):
    steps.append({"y": [r, c], "lifted": sand, "writes": []})


source = sys.argv[1].replace("# is read", "; board = watched(board)")
source = source.replace("# lifts", "; lift(r, c, sand)")
with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(IndexError):
    exec(source, {"watched": watched, "lift": lift})  # noqa: S102
print(json.dumps(steps))
