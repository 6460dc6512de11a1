import pytest

from four_rivers.server.names import clean_name
from four_rivers.server.refusal import Refusal


@pytest.mark.parametrize(
    "name",
    [
        *"\u3164\u115f\u1160\uffa0\u2800\ufe0f\U000e0100\u034f\u0301\u17b4\u180b\u2065\U0001d159",
        "\u3164 \u2800\u200d\ufe0f",
    ],
    ids=ascii,
)
def test_a_name_with_nothing_to_see_is_refused(name):
    with pytest.raises(Refusal, match="can be seen"):
        clean_name(name)


def test_a_blank_letter_counts_as_a_space():
    assert clean_name("\u3164\u3164Li\u2800\u2800Bo\uffa0") == "Li Bo"


@pytest.mark.parametrize(
    "name",
    [
        "김민준",
        "नमस्ते",
        "น้ำ",
        "\u0645\u06cc\u200c\u0631\u0648\u0645",
        "\u2813\u280a",
        "\u2764\ufe0f",
        "1\ufe0f\u20e3",
        "\U0001f469\u200d\U0001f680",
        "\U0001fabf",
        "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    ],
    ids=ascii,
)
def test_real_scripts_and_emoji_stay(name):
    assert clean_name(name) == name
