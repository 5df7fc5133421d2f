"""Case styles, from C++'s camelCase and PascalCase."""

import re


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def shouted(name: str) -> str:
    return snake(name).upper()


def pascal(name: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in name.split("_"))
