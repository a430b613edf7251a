import hashlib

from engine import get_variant


def test_secrets_are_common_singular_and_inoffensive():
    words = get_variant("words").words
    assert {"MAZE", "BOSS", "THIS", "LENS"} <= words.secret_set
    assert {"CATS", "GOES", "ADZE", "DAMN", "GREY", "GRAY"} <= words.guess_set - words.secret_set


def test_the_released_list_never_changes_because_stored_games_name_it():
    words = get_variant("words").words
    digest = hashlib.sha256(" ".join((*words.secrets, *words.guesses)).encode()).hexdigest()
    assert digest[:12] == "8bc463067680"
