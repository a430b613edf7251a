"""Derive data/words/ from SCOWL, as installed by Debian's `scowl` package.

Stored games name their list, so a released list never changes: give a new one a new name.
"""

import re
import shutil
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICES = Path("/usr/share/doc/scowl/copyright")
WORDS = Path(__file__).parent.parent / "data" / "words"
NAME, LENGTH = "english-4", 4
SECRET_LEVEL, GUESS_LEVEL = 20, 60
# A secret is spelt alike everywhere, which is what SCOWL's `english` means. A guess may be regional.
SPELLINGS = ("english", "american", "british", "british_z", "canadian", "australian", "variant_1")


def scowl(spellings: tuple[str, ...], level: int) -> set[str]:
    files = (path for spelling in spellings for path in SCOWL.glob(f"{spelling}-words.*"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in files if int(path.suffix[1:]) <= level)
    return {word for word in text.split() if re.fullmatch("[a-z]+", word)}


def is_plain_plural(word: str, known: set[str]) -> bool:
    """Also catches a verb's third person, which is just as dull to find."""
    if not word.endswith("s") or word.endswith("ss"):
        return False
    return word[:-1] in known or (word.endswith("es") and word[:-2] in known)


def listed(name: str) -> set[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def write(part: str, words: set[str]) -> None:
    (WORDS / f"{NAME}-{part}.txt").write_text(
        "".join(f"{word}\n" for word in sorted(words)), encoding="utf-8"
    )
    print(f"{len(words):,} {part}")


def main() -> None:
    known = scowl(SPELLINGS, GUESS_LEVEL)
    guesses = {word for word in known if len(word) == LENGTH} - listed("never_shown.txt")
    common = guesses & scowl(("english",), SECRET_LEVEL)
    write(
        "secrets", {word for word in common if not is_plain_plural(word, known)} - listed("never_secret.txt")
    )
    write("guesses", guesses)
    shutil.copyfile(NOTICES, WORDS / "NOTICE")


if __name__ == "__main__":
    main()
