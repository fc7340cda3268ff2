"""Runs a student's source as the judge's Python would."""

import builtins
import io
import sys
from typing import Any

INPUT_FILE = "input.txt"
OUTPUT_FILE = "output.txt"
# A program opens its files itself, or through one of these modules.
OPENERS = ("__main__", "pathlib", "codecs", "fileinput")
DEVICES: "dict[object, int]" = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
WINDOWS_MODULES = ("msvcrt", "winreg", "winsound", "nt", "_winapi", "msilib")


def compiled(source: str, name: str) -> Any:
    """From 3.14 on, Python evaluates no annotation. The judge's does, and may crash on one."""
    if sys.version_info[:2] < (3, 14) or "import annotations" in source:
        return compile(source, name, "exec")
    import ast

    def evaluated(node: Any, is_in_function: bool) -> "list[Any]":
        if isinstance(node, ast.FunctionDef):
            parameters = [it for it in ast.walk(node.args) if isinstance(it, ast.arg)]
            annotations = [*(it.annotation for it in parameters), node.returns]
            return [] if getattr(node, "type_params", []) else list(filter(None, annotations))
        return [node.annotation] if isinstance(node, ast.AnnAssign) and not is_in_function else []

    def add_to(block: Any, is_in_function: bool) -> None:
        for node in reversed(block[:]):
            is_scope = isinstance(node, (ast.FunctionDef, ast.ClassDef))
            is_local = isinstance(node, ast.FunctionDef) if is_scope else is_in_function
            for field in ("body", "orelse", "finalbody"):
                add_to(getattr(node, field, []), is_local)
            at = block.index(node)
            block[at:at] = [
                ast.copy_location(ast.Expr(it), it) for it in evaluated(node, is_in_function)
            ]

    tree = ast.parse(source, name)
    add_to(tree.body, False)
    return compile(tree, name, "exec")


def rename_files() -> None:
    """Whatever a program calls its files, they are the two in the current folder."""
    real_open = io.open

    def renaming_open(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        caller = sys._getframe(1).f_globals.get("__name__", "").split(".")[0]
        if file in DEVICES:
            return real_open(DEVICES[file], mode, closefd=False)
        if caller in OPENERS and not isinstance(file, int):
            file = INPUT_FILE if "r" in mode else OUTPUT_FILE
        return real_open(file, mode, *more, **named)

    vars(builtins)["open"] = vars(io)["open"] = renaming_open


def print_crash(fault: BaseException, source: str, name: str) -> None:
    import linecache
    import traceback

    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    calls = fault.__traceback__
    while calls and calls.tb_frame.f_code.co_filename != name:
        calls = calls.tb_next
    traceback.print_exception(type(fault), fault, calls, file=sys.__stderr__)
    missing = isinstance(fault, ModuleNotFoundError) and (fault.name or "").split(".")[0]
    if missing and missing not in WINDOWS_MODULES and "." not in getattr(fault, "name", ""):
        is_standard = missing in getattr(sys, "stdlib_module_names", ())
        kind = "lacks" if is_standard else "imports"
        print(f"sand-tornado: {kind} {missing}", file=sys.__stderr__)


def execute(source: str, name: str, names: "dict[str, Any]") -> int:
    """Runs `source` as the main module, with `names` defined in it. Returns its exit code."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(names, __file__=name)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    rename_files()
    try:
        exec(compiled(source, name), vars(module))  # noqa: S102
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.__stderr__)
        return 1
    except BaseException as fault:  # noqa: BLE001 (whatever it raises is its crash)
        print_crash(fault, source, name)
        return 1
    return 0


def check_syntax(source: str, name: str) -> int:
    try:
        compile(source, name, "exec")
    except (SyntaxError, ValueError) as fault:
        print_crash(fault, source, name)
        return 1
    return 0


def launch(task: str, name: str) -> int:
    """What `tornado check` calls, in a process of its own."""
    with open(name, encoding="utf-8") as file:
        source = file.read()
    sys.argv = [name]
    return check_syntax(source, name) if task == "check" else execute(source, name, {})
