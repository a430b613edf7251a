"""Recognising guesses that are the same but for the order of places and the names of symbols.

A *mapping* is a row: for each place the place it is read from, then from `NAMES` on, each symbol's
new name. Symbols that no guess has used are `FREE`, and may be renamed among themselves at will.
"""

from engine.solver.kernels.compiler import Array, inner, kernel

NAMES = 8
MAPPING = NAMES + 10
FREE = 255


@kernel
def narrow(mappings: Array, source: Array, target: Array, kept: Array) -> int:
    """Copy to `kept` the mappings that can be extended to turn `source` into `target`; count them."""
    count = 0
    for index in range(len(mappings)):
        mapping, taken = kept[count], 0
        for column in range(MAPPING):
            mapping[column] = mappings[index, column]
            if column >= NAMES and mapping[column] != FREE:
                taken |= 1 << mapping[column]
        fits = True
        for place in range(len(source)):
            column, name = NAMES + source[mapping[place]], target[place]
            if mapping[column] == FREE and not taken >> name & 1:
                mapping[column] = name
                taken |= 1 << name
            fits &= mapping[column] == name
        count += fits
    return count


@inner
def _lowest(symbols: int) -> int:
    symbol = 0
    while symbols and not symbols >> symbol & 1:
        symbol += 1
    return symbol


@inner
def _maps_lower(code: Array, mapping: Array, free: int, absent: int, repeats: bool) -> bool:
    chosen = 0  # Four bits for each free symbol: one more than the name it was given.
    for place in range(len(code)):
        symbol = code[mapping[place]]
        if absent >> symbol & 1 and repeats:
            name = _lowest(absent)
        elif absent >> symbol & 1:
            name = _lowest(absent & ~(chosen >> 40))
            chosen |= 1 << (40 + name)  # Above those, a bit for each absent symbol handed out.
        elif mapping[NAMES + symbol] != FREE:
            name = int(mapping[NAMES + symbol])
        elif chosen >> 4 * symbol & 15:
            name = (chosen >> 4 * symbol & 15) - 1
        else:
            name = _lowest(free)
            free &= free - 1
            chosen |= (name + 1) << 4 * symbol
        if name != code[place]:
            return bool(name < code[place])
    return False


@inner
def is_lowest(code: Array, mappings: Array, absent: int, repeats: bool) -> bool:
    """Whether the guess has no lower equivalent.

    `absent` has a bit for each symbol that is in no possible secret: any of them does as well as another.
    """
    if len(mappings) == 0:
        return True
    free = 0
    for symbol in range(MAPPING - NAMES):
        free |= (mappings[0, NAMES + symbol] == FREE) << symbol
    for index in range(len(mappings)):
        if _maps_lower(code, mappings[index], free & ~absent, absent, repeats):
            return False
    return True


@kernel
def keep_lowest(codes: Array, guesses: Array, mappings: Array, absent: int, repeats: bool) -> int:
    """Move to the front the `guesses` that have no lower equivalent, and count them."""
    count = 0
    for guess in guesses:
        guesses[count] = guess
        count += is_lowest(codes[guess], mappings, absent, repeats)
    return count
