"""Templates: the rules that built-in specs follow, and what users' specs may rely on."""

import hashlib
import json
import re
import shutil
from pathlib import Path

import pytest

from opconform import spec as spec_package
from opconform.spec import BadInput, load, load_file, select, templating
from opconform.spec.document import Document, read
from opconform.spec.templating import template_paths, templates_named, with_templates

SPEC = Path(spec_package.__file__).parent
SIGNATURE = ("types", "omits", "inputs", "attrs", "outputs")
RELEASED = read(Path(__file__).with_name("released_templates.yaml")).value


def files_of(path):
    """Returns the files that make up a spec, in the order in which they are merged."""
    names = templates_named(read(path))
    return [*(file for name in names for file in files_of(template_paths()[name])), path]


def replaced_keys(paths):
    """Returns the keys that a later file drops or gives another value."""
    seen, replaced = {}, []
    for path in paths:
        for key, value in read(path).value.items():
            entries = {(key, name): v for name, v in value.items()} if isinstance(value, dict) else {(key,): value}
            for place, entry in entries.items():
                if key != "like" and (entry is None or seen.setdefault(place, entry) != entry):
                    replaced.append(".".join(place))
    return replaced


@pytest.fixture(scope="module")
def built_in():
    return {op: files_of(load(op).document.path) for op in select()}


def test_an_op_states_its_whole_signature(built_in):
    for op, paths in built_in.items():
        own, merged = read(paths[-1]).value, load(op).document.value
        for section in SIGNATURE:
            assert list(own.get(section, {}).items()) == list(merged.get(section, {}).items()), (op, section)


def test_an_op_has_two_templates_at_most(built_in):
    assert [op for op, paths in built_in.items() if len(paths) > 3] == []


def test_templates_only_add(built_in):
    assert {op: keys for op, paths in built_in.items() if (keys := replaced_keys(paths))} == {}


def test_replacing_and_dropping_are_noticed():
    assert {"attrs.use_cudnn_on_gpu", "let.kernel", "notes"} <= {
        *replaced_keys(files_of(template_paths()["depthwise"]))
    }


def test_window_ops_state_their_own_rules(built_in):
    for op in select(["convolution", "pooling"]):
        own = read(built_in[op][-1]).value
        assert own["constraints"] == load(op).document.value["constraints"], op


def test_a_template_is_stored_with_the_ops_that_use_it(built_in):
    assert len(template_paths()) == len([*SPEC.glob("ops/*/_*.yaml"), *SPEC.glob("templates/**/*.yaml")])
    for name, path in template_paths().items():
        users = {load(op).family for op, paths in built_in.items() if path in paths}
        if not users:
            assert name in RELEASED, f"nothing uses {name}"
        folder = "templates/retired" if not users else "templates" if len(users) > 1 else f"ops/{users.pop()}"
        assert path.parent == SPEC / folder


def _without_basis(given):
    return given if isinstance(given, str) else {key: value for key, value in given.items() if key != "basis"}


def meaning_of(merged):
    """Returns a digest of a template's content and order. The wording and the basis of a rule may be corrected."""
    content = {}
    for key, value in merged.items():
        if key in ("constraints", "preconditions"):
            value = {
                name: {k: v for k, v in rule.items() if k not in ("says", "basis")} for name, rule in value.items()
            }
        if key == "inputs":
            value = {name: _without_basis(given) for name, given in value.items()}
        if key != "notes":
            content[key] = list(value.items()) if isinstance(value, dict) else value
    return "sha256-" + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


def test_released_templates_keep_their_meaning():
    now = {name: meaning_of(with_templates(Document(Path("Mine.yaml"), {"like": name})).value) for name in RELEASED}
    assert now == RELEASED


def test_a_users_spec_may_inherit_replace_and_drop(tmp_path):
    (tmp_path / "Mine.yaml").write_text(
        "like: [Filter-2D, convolution]\nop: Mine\nsummary: A convolution.\ninputs: {input: T, filter: T}\n"
        "types: {T: float32}\nattrs: {use_cudnn_on_gpu: null}\nweight: 2\nconstraints:\n  window-fits: null\n"
        "  four-strides: {says: Any number., rule: true, basis: ruling}\n"
    )
    mine, usual = load_file(tmp_path / "Mine.yaml"), load("Conv2D")
    assert list(mine.attrs) == [name for name in usual.attrs if name != "use_cudnn_on_gpu"]
    assert list(mine.file.constraints) == [name for name in usual.file.constraints if name != "window-fits"]
    assert mine.file.constraints["four-strides"].says == "Any number."
    assert (list(map(str, mine.types["T"])), mine.file.weight) == (["float32"], 2)
    assert mine.file.outputs == usual.file.outputs


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("broadcasts(x.shape", "broadcasts(w.shape", "constraints.shapes-broadcast.rule: unknown name 'w'"),
        ("basis: documented", "basis: hearsay", "constraints.shapes-broadcast.basis"),
        ("elementwise:", "elementwize:", "elementwize: unknown key"),
        ("format: 1", "like: unry", "like: unknown template 'unry'"),
    ],
)
def test_an_error_in_a_template_names_its_file_and_line(tmp_path, monkeypatch, old, new, message):
    text = template_paths()["binary"].read_text()
    (faulty := tmp_path / "binary.yaml").write_text(text.replace(old, new))
    paths = template_paths() | {"binary": faulty}
    monkeypatch.setattr(templating, "template_paths", lambda: paths)
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(BadInput, match="^" + re.escape(f"{faulty}:{line}: {message}")):
        load_file(Path(shutil.copy(load("AddV2").document.path, tmp_path)))


def test_an_error_in_a_replacement_names_the_users_file(tmp_path):
    (tmp_path / "Mine.yaml").write_text(
        "like: unary\nop: Mine\nsummary: M\ntypes: {T: float}\naccuracy: exact\noutputs:\n  y: {type: U, shape: ()}\n"
    )
    with pytest.raises(BadInput, match=r"Mine\.yaml:7: outputs\.y: unknown type 'U'"):
        load_file(tmp_path / "Mine.yaml")
