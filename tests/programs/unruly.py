"""Programs that misbehave in ways other than a wrong answer. usage: unruly.py HOW [PID_FILE]"""

import subprocess
import sys
import time

how = sys.argv[1]
if how == "crash":
    n = int(input())
    if any(int(word) > 0 for word in sys.stdin.read().split()):
        raise IndexError("the tornado left the list")
    print(0)
elif how in ("hang", "leave"):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    with open(sys.argv[2], "a") as pids:
        print(child.pid, file=pids)
    if how == "hang":
        time.sleep(60)
elif how == "flood":
    while True:
        sys.stdout.write("1 " * 100_000)
elif how == "deaf":
    print(0)
