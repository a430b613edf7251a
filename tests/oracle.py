"""Slow, obviously right versions of what the engine does quickly."""


def naive_score(secret, guess):
    """Cross off matches one at a time, as a person would with pegs."""
    secret, guess = list(secret), list(guess)
    exact = misplaced = 0
    for place in range(len(secret)):
        if secret[place] == guess[place]:
            exact += 1
            secret[place] = guess[place] = None
    for symbol in guess:
        if symbol is not None and symbol in secret:
            misplaced += 1
            secret[secret.index(symbol)] = None
    return exact, misplaced


def naive_reply(variant, secret, guess):
    exact, misplaced = naive_score(secret, guess)
    return exact, 0 if variant.exact_only else misplaced


def naive_candidates(variant, clues):
    return [
        code
        for code in variant.secrets()
        if all(naive_reply(variant, code, guess) == tuple(feedback) for guess, feedback in clues)
    ]
