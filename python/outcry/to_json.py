import json


def _plain(value: object) -> object:
    # The numbers and arrays of numpy, PyTorch and JAX.
    if tolist := getattr(value, "tolist", None):
        return tolist()
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")


to_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain).encode
