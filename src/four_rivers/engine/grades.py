"""How hard a deal is."""

from typing import Literal, get_args

Grade = Literal["gentle", "fair", "standard", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
