"""Calls the `check` function of a DMOJ checker: call_check.py INPUT OUTPUT ANSWER KEYWORDS_AS_JSON"""
import json
import sys
import traceback
import types

WRONG, BROKEN, PARTIAL = 1, 3, 7
WHOLE = 10**9


class CheckerResult:
    def __init__(self, passed, points, feedback=None, extended_feedback=None):
        self.passed = passed
        self.points = points
        self.feedback = feedback or extended_feedback


def utf8text(text, errors="strict"):
    return text.decode("utf-8", errors) if isinstance(text, bytes) else text


def utf8bytes(text):
    return text.encode() if isinstance(text, str) else text


def provide(name, **members):
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(members)


def read(path):
    with open(path, "rb") as file:
        return file.read()


def exit_code(given_input, output, answer, keywords):
    provide("dmoj")
    provide("dmoj.result", CheckerResult=CheckerResult)
    provide("dmoj.utils")
    provide("dmoj.utils.unicode", utf8text=utf8text, utf8bytes=utf8bytes)
    from dmoj_checker import check

    try:
        result = check(output, answer, judge_input=given_input, **keywords)
    except UnicodeDecodeError:
        return WRONG
    if not isinstance(result, CheckerResult):
        return 0 if result else WRONG
    print(utf8text(result.feedback or "", "replace"))
    full = keywords["point_value"]
    share = min(1, max(0, result.points / full)) if full else int(bool(result.passed))
    if result.passed or share > 0:
        print(f"partial {round(share * WHOLE)}/{WHOLE}", file=sys.stderr)
    return PARTIAL if result.passed else WRONG


if __name__ == "__main__":
    try:
        code = exit_code(*map(read, sys.argv[1:4]), json.loads(sys.argv[4]))
    except Exception:
        traceback.print_exc()
        code = BROKEN
    sys.exit(code)
