"""Runs a learner's program and prints where it is every few milliseconds, in the format of probe.c."""
import os
import runpy
import signal
import sys

SAMPLES = 40
source = sys.argv[1]
stacks = []


def take_sample(_number, frame):
    lines = []
    while frame:
        if frame.f_code.co_filename == source and frame.f_lineno:
            lines.append(f"judge-frame {frame.f_lineno}\n")
        frame = frame.f_back
    stacks.append("\njudge-deep\n" if len(lines) > 40 else "\njudge-sample\n" + "".join(lines))
    if len(stacks) == SAMPLES:
        os.write(2, "".join(stacks).encode())
        os._exit(0)


sys.path[0] = os.path.dirname(source)
signal.signal(signal.SIGPROF, take_sample)
signal.setitimer(signal.ITIMER_PROF, 0.06, 0.0015)
runpy.run_path(source, run_name="__main__")
