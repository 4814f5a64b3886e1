"""What `make lint` takes for a type error."""

from type_check import MYPY, TSC, errors


def test_a_new_script_is_checked_but_not_an_old_one_that_it_imports(tmp_path):
    (tmp_path / "lists.js").write_text("export function loose(value) { return value; }\n")
    new = tmp_path / "new.js"
    new.write_text('import { loose } from "./lists.js";\n/** @type {number} */\nexport const count = loose(1);\n')
    assert errors(TSC, list(tmp_path.iterdir())) == []
    new.write_text(new.read_text().replace("loose(1)", '"one"'))
    (error,) = errors(TSC, list(tmp_path.iterdir()))
    assert "new.js(3," in error
    assert "not assignable to type 'number'" in error


def test_a_new_python_file_needs_annotations(tmp_path):
    for name in "api_check.py", "new.py":
        (tmp_path / name).write_text("def double(number):\n    return 2 * number\n")
    (error,) = errors(MYPY, list(tmp_path.iterdir()))
    assert "new.py:1: error: Function is missing a type annotation" in error
