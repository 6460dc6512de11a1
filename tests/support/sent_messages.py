"""Whether the page's catalogue can word the messages that Python sends."""

import re

from tests.support.catalogue import ENGLISH

# A value is the first word in a brace, unless that brace opens a branch of a plural or a select.
_VALUE = re.compile(r"\{(\w+), (?:number|plural|select)|(?<!\w )\{(\w+)\}")


def messages_in(sent):
    if isinstance(sent, dict) and sent.keys() == {"code", "values"}:
        yield sent
    if isinstance(sent, dict | list):
        for part in sent.values() if isinstance(sent, dict) else sent:
            yield from messages_in(part)


def unworded(sent, catalogue=ENGLISH):
    """The messages that the catalogue lacks, or that lack a value which their text needs."""

    def is_worded(message):
        needed = {"".join(found) for found in _VALUE.findall(catalogue.get(message["code"], ""))}
        return message["code"] in catalogue and needed <= message["values"].keys()

    return [message for message in messages_in(sent) if not is_worded(message)]
