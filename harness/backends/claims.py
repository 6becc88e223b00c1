"""What a backend says that it does not implement."""

from typing import Annotated

from pydantic import AfterValidator, model_validator

from opconform.backends.fields import Labels, OpName, Words, has_dtype
from opconform.backends.outcome import NOT_CLAIMED, NOT_CLAIMED_INPUT, Outcome
from opconform.cases import Case, Group
from opconform.cases.classes import (
    ACCUMULATION,
    JOINT,
    SHAPE_CLASSES,
    VALUE_CLASSES,
    class_named,
    main_types,
    structure_classes,
)
from opconform.spec import Call, load, select
from opconform.spec.errors import unknown
from opconform.spec.schema import Strict


class NotClaimed(Strict):
    ops: Annotated[Words, AfterValidator(lambda patterns: select(patterns) if patterns else [])] = []
    dtypes: Labels = []
    op_dtypes: dict[OpName, Labels] = {}
    classes: Words = []
    """Shape classes, and attribute values such as `data_format=NCHW`, in any op."""
    op_classes: dict[OpName, Words] = {}

    @model_validator(mode="after")
    def _named_properly(self) -> "NotClaimed":
        self.classes[:] = map(_class_of_any_op, self.classes)
        for op, names in self.op_classes.items():
            names[:] = (_class_of(op, name) for name in names)
        return self

    def withholding(self, group: Group) -> Outcome | None:
        """Returns what stands for the outcomes of these cases, if the backend does not claim them."""
        if self._covers(group.call):
            return NOT_CLAIMED
        named = [*self.classes, *self.op_classes.get(group.call.spec.op, ())]
        return NOT_CLAIMED_INPUT if named and _has_any(group.cases[0], named) else None

    def _covers(self, call: Call) -> bool:
        """The dtypes of indices and sizes do not count: a device without int64 arithmetic still takes int64 axes."""
        names = [call.types[name].name for name in main_types(call.spec)]
        allowed = [*self.dtypes, *self.op_dtypes.get(call.spec.op, ())]
        pairs = [label for label in allowed if ">" in label and len(names) > 1]
        return (
            call.spec.op in self.ops
            or any(has_dtype(set(allowed).difference(pairs), name) for name in names)
            or has_dtype(pairs, ">".join(names))
        )

    def __str__(self) -> str:
        dtypes = (f"{op} in {' '.join(labels)}" for op, labels in self.op_dtypes.items())
        classes = (f"{op} with {' '.join(names)}" for op, names in self.op_classes.items())
        return ", ".join([*self.ops, *self.dtypes, *self.classes, *dtypes, *classes])


def _has_any(case: Case, names: list[str]) -> bool:
    present = {*structure_classes(case), *(f"{name}={value}" for name, value in case.attrs.items())}
    return not set(map(str.lower, present)).isdisjoint(map(str.lower, names))


def _class_of(op: str, name: str) -> str:
    """An integer attribute may be given any value. The values of the data cannot be disclaimed."""
    spec, (attr, _, value) = load(op), name.partition("=")
    if attr in spec.attrs and spec.attrs[attr].type == "int" and value.removeprefix("-").isdigit():
        return name
    proper = class_named(spec, name)
    if proper in (
        *VALUE_CLASSES,
        JOINT,
        ACCUMULATION,
        *(rule.name for rule in (*spec.constraints, *spec.preconditions)),
    ):
        raise ValueError(f"{name} cannot be left unclaimed; only shapes, attributes and static operands can")
    return proper


def _class_of_any_op(name: str) -> str:
    if name.lower() in SHAPE_CLASSES:
        return name.lower()
    errors = []
    for op in (op for op in select() if name.partition("=")[0] in load(op).attrs):
        try:
            return _class_of(op, name)
        except ValueError as error:
            errors.append(error)
    raise errors[0] if errors else unknown("shape class or attribute", name, SHAPE_CLASSES)
