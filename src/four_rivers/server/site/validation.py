"""What FastAPI finds wrong with a request, as a refusal."""

from fastapi.exceptions import RequestValidationError

from four_rivers.server.refusal import Refusal

# Wording by Pydantic's error type. FastAPI's own report echoes the input, which may be a secret.
_FAULTS = {
    "missing": "is missing",
    "json_invalid": "is not JSON",
    "dict_type": "must be a JSON object",
    "model_attributes_type": "must be a JSON object",
    "list_type": "must be a list",
    "int_type": "must be a whole number",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "unseen_stamp": "keeps a game under a stamp that has not been seen",
    "string_pattern_mismatch": "must match {pattern}",
    "bool_type": "must be true or false",
    "string_type": "must be text",
    "string_unicode": "holds half a character",
    "string_too_short": "must have at least {min_length} characters",
    "string_too_long": "must have at most {max_length} characters",
}


def refusal_of(error: RequestValidationError) -> Refusal:
    first = error.errors()[0]
    place, *steps = first["loc"]
    field = ".".join(step for step in steps if isinstance(step, str))
    if place == "path":
        return Refusal("bad_link", f"that link names no {field}; it may be mistyped or cut short")
    context = first.get("ctx", {})
    fault = _FAULTS.get(first["type"], "is not valid").format_map(context)
    cause = f"the request's {repr(field) if field else 'body'} {fault}"
    if not field:
        return Refusal("invalid_body", cause)
    if first["type"] == "string_too_long":
        return Refusal("text_too_long", cause, {"field": field, "most": context["max_length"]})
    if first["type"] == "string_unicode":
        return Refusal("broken_character", cause, {"field": field})
    return Refusal("invalid_field", cause, {"field": field})
