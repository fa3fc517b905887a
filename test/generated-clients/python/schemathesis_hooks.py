"""Which requests Schemathesis leaves out."""

import os
from typing import Any

import schemathesis

OWN_IDS = os.environ["OWN_IDS"].split()


def has_null_field(value: object) -> bool:
    if isinstance(value, dict):
        return any(part is None or has_null_field(part) for part in value.values())
    return isinstance(value, list) and any(map(has_null_field, value))


@schemathesis.hook
def filter_case(_context: schemathesis.HookContext, case: schemathesis.Case[Any]) -> bool:
    # The server takes a null body or field as absent, though the document does not offer it.
    if case.body is None or has_null_field(case.body):
        return False
    # Revoking its own token, or suspending its own player, would leave the run with only 401s.
    return case.method == "GET" or case.path_parameters.get("id") not in OWN_IDS
