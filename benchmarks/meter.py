"""Runs a command, and then prints its CPU seconds and its peak megabytes.

A process starts with its parent's peak as its own, so the parent must be as small as this one.
"""

import resource
import subprocess
import sys

if __name__ == "__main__":
    code = subprocess.call(sys.argv[1:])
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    unit = 1e6 if sys.platform == "darwin" else 1e3
    print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)
    sys.exit(code)
