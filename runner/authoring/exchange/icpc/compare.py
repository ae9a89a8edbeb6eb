#!/usr/bin/env python3
"""An ICPC output validator: compare.py INPUT ANSWER FEEDBACK_DIR MODE [TOLERANCE] < OUTPUT"""
import math
import re
import sys

BLANKS = b" \t\r\v\f"
DECIMAL = re.compile(rb"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")
LONG_INTEGER = re.compile(rb"[+-]?\d{16,}")


def lines(text):
    return text.rstrip().split(b"\n")


def blocks(text):
    found = [[]]
    for line in lines(text):
        if line.split():
            found[-1].append(line.split())
        else:
            found.append([])
    return sorted(block for block in found if block)


def exact_lines(text):
    text = text.replace(b"\r\n", b"\n")
    return text[:-1] if text.endswith(b"\n") else text


def canonical(integer):
    digits = integer.lstrip(b"+-").lstrip(b"0")
    return digits, integer.startswith(b"-") and digits != b""


def is_close(expected, actual, tolerance):
    if expected == actual:
        return True
    if not (DECIMAL.fullmatch(expected) and DECIMAL.fullmatch(actual)):
        return False
    if LONG_INTEGER.fullmatch(expected) and LONG_INTEGER.fullmatch(actual):
        return canonical(expected) == canonical(actual)
    wanted, given = float(expected), float(actual)
    rounding = 2 * sys.float_info.epsilon * max(abs(wanted), abs(given)) if tolerance > 0 else 0
    is_finite = math.isfinite(wanted) and math.isfinite(given)
    return is_finite and abs(wanted - given) <= tolerance * max(1, abs(wanted)) + rounding


MEANINGS = {
    "exact": lambda text: text,
    "exact-lines": exact_lines,
    "lines": lambda text: [line.rstrip(BLANKS) for line in lines(text)],
    "trimmed-lines": lambda text: [line.strip(BLANKS) for line in lines(text.strip())],
    "line-tokens": lambda text: [line.split() for line in lines(text)],
    "nonblank-lines": lambda text: [line.split() for line in text.splitlines() if line.split()],
    "unordered-lines": lambda text: sorted(line.split() for line in lines(text) if line.split()),
    "unordered-blocks": blocks,
}


def accepts(answer, output, mode, tolerance="0"):
    if mode != "float":
        return MEANINGS[mode](answer) == MEANINGS[mode](output)
    wanted, given = answer.split(), output.split()
    return len(wanted) == len(given) and all(is_close(*pair, float(tolerance)) for pair in zip(wanted, given))


if __name__ == "__main__":
    with open(sys.argv[2], "rb") as file:
        sys.exit(42 if accepts(file.read(), sys.stdin.buffer.read(), *sys.argv[4:]) else 43)
