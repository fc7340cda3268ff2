"""A solution as a student might write it, sharing nothing with the product.

usage: student.py [BUG [STYLE [WHEN [EXTRA...]]]]; "-" is no bug, and no STYLE prints no boards.
"""

import sys

bug, style, when, *extras = sys.argv[1:] + ["-", "", "step"][len(sys.argv) - 1 :]
n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
lost = 0

left = [
    (-2, 0, 2),
    (-1, -1, 10),
    (-1, 0, 7),
    (-1, 1, 1),
    (0, -2, 5),
    (1, -1, 10),
    (1, 0, 7),
    (1, 1, 1),
    (2, 0, 2),
]
tables = [left]
for _ in range(3):
    tables.append([(c, -r, p) if bug == "mirrored" else (-c, r, p) for r, c, p in tables[-1]])
moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]
if bug == "never-turned":
    tables = [left] * 4
if bug == "copied-table":
    tables[2] = tables[0]
if bug == "wrong-sign":
    tables[1] = [(r, -c, p) if (r, c) == (1, 1) else (r, c, p) for r, c, p in tables[1]]
if bug == "wrong-percent":
    tables[3] = [(r, c, 7 if p == 5 else p) for r, c, p in tables[3]]
if bug == "turns-clockwise":
    moves[1], moves[3], tables[1], tables[3] = moves[3], moves[1], tables[3], tables[1]
if bug == "swapped-percents":
    tables = [[(r, c, {2: 7, 7: 2}.get(p, p)) for r, c, p in table] for table in tables]


def inside(r, c):
    return 0 <= r < n and 0 <= c < n


def put(r, c, amount):
    global lost
    if not inside(r, c):
        lost += amount * 2 if bug == "unknown-double-count" and c < 0 else amount
    elif bug == "assigns-instead-of-adding":
        sand[r][c] = amount
    else:
        sand[r][c] += amount


def scatter(r, c, d):
    global lost
    whole = rest = sand[r][c]
    if "uncleared" not in extras:
        sand[r][c] = 0
    for dr, dc, p in tables[d]:
        share = {
            "rounds-to-nearest": round(whole * p / 100),
            "divides-first": whole // 100 * p,
            "dwindling-remainder": rest * p // 100,
            "unknown-ceiling": -(-whole * p // 100),
            "unknown-floats": whole * p / 100,
        }.get(bug, whole * p // 100)
        if bug != "off-grid-shares-in-alpha" or inside(r + dr, c + dc):
            rest -= share
        if bug == "seven-uses-two-bounds" and p == 7 and not inside(r + 2 * dr, c + 2 * dc):
            lost += share
        else:
            put(r + dr, c + dc, share)
    if "alpha-left" in extras:
        sand[r][c] = rest
    ar, ac = r + moves[d][0], c + moves[d][1]
    if bug != "off-grid-alpha-not-counted" or inside(ar, ac):
        put(ar, ac, whole * 55 // 100 if bug == "alpha-55" else rest)


def show(r, c, step):
    rows = sand
    if "padded" in extras:
        rows = [[0] * (n + 4)] * 2 + [[0, 0] + row + [0, 0] for row in sand] + [[0] * (n + 4)] * 2
    if "one-based" in extras:
        rows = [[0] * (n + 1)] + [[0] + row for row in sand]
    if "position" in extras:
        print(r, c, lost)
    if "counter" in extras:
        print(step)
    text = {
        "rows": lambda: "\n".join(" ".join(map(str, row)) for row in rows),
        "spaced": lambda: "".join("".join(f"{v:6}" for v in row) + "\n\n" for row in rows) + "====",
        "tabs": lambda: "".join("\t".join(map(str, row)) + "\t\r\n" for row in rows),
        "lists": lambda: f"단계 {step} ({r}, {c})\n" + "\n".join(map(str, rows)),
        "nested": lambda: f"step {step}: {rows}",
        "numbered": lambda: "\n".join(
            f"row {i}: " + " ".join(map(str, row)) for i, row in enumerate(rows)
        ),
        "flat": lambda: str([cell for row in rows for cell in row]),
        "coloured": lambda: "".join(
            "".join(f"\033[33m{v}\033[0m " for v in row) + "\n" for row in rows
        ),
    }[style]()
    print(text)
    if "total" in extras:
        print("lost =", lost)
    if "visited" in extras:
        print("visited", *visited, sep="\n")


lengths = [k for k in range(1, n) for _ in "ab"] + ([] if bug == "last-leg-missing" else [n - 1])
if bug == "first-leg-too-long":
    lengths = [k for k in range(2, n + 2) for _ in "ab"]
if bug == "legs-grow-early":
    lengths = lengths[1:] + [n]
path = [(leg, k == length - 1) for leg, length in enumerate(lengths) for k in range(length)]
visited = [[0] * n for _ in range(n)]
r = c = n // 2
step = 0
if "initial" in extras:
    show(r, c, 0)
for leg, ends_leg in path:
    d = leg % 4
    if not inside(r + moves[d][0], c + moves[d][1]) or (
        bug == "stops-at-one-one" and (r, c) == (1, 1)
    ):
        break
    step += 1
    if style and when == "before-step":
        show(r, c, step)
    if bug == "scatters-x":
        scatter(r, c, d)
    r, c = r + moves[d][0], c + moves[d][1]
    visited[r][c] = 1
    if bug != "scatters-x" and (ends_leg or bug != "one-scatter-per-leg"):
        scatter(r, c, d)
    if style and {"step": True, "leg": ends_leg, "irregular": ends_leg and leg % 2 == 0}.get(when):
        show(r, c, step)
if style and when == "final":
    show(r, c, step)
print(lost)
