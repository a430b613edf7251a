"""The techniques that look at one clue, one place or one symbol."""

from functools import reduce
from operator import and_

from engine.puzzles.proof import Technique
from engine.puzzles.reasoning.board import Board
from engine.puzzles.reasoning.grid import Move, bits

_MAX_OPTIONS = 3


def ruling_out(board: Board, yes: int, no: int) -> list[Move]:
    """Also finds every clue that has too many right symbols, or too few candidates."""
    moves = []
    for mask, need, number, in_place in board.counts:
        have, live = (mask & yes).bit_count(), mask & ~no
        if have > need:
            moves.append(Move(Technique.RULING_OUT, (number,), in_place, 0, 0, mask & yes))
        elif live.bit_count() < need:
            moves.append(Move(Technique.LAST_CANDIDATES, (number,), in_place, 0, 0, 0, mask & no))
        elif have == need and live & ~yes:
            moves.append(Move(Technique.RULING_OUT, (number,), in_place, 0, live & ~yes, mask & yes))
    return moves


def last_candidates(board: Board, yes: int, no: int) -> list[Move]:
    return [
        Move(Technique.LAST_CANDIDATES, (number,), in_place, live & ~yes, 0, 0, mask & no)
        for mask, need, number, in_place in board.counts
        if (live := mask & ~no).bit_count() == need and live & ~yes
    ]


def copies(board: Board, yes: int, no: int) -> list[Move]:
    return [
        Move(Technique.COPIES, (number,), no=surplus)
        for mask, need, number, _ in (board.present if board.variant.repeats else ())
        if need and (surplus := mask & board.grid.beyond[need] & ~(yes | no))
    ]


def misplaced(board: Board, yes: int, no: int) -> list[Move]:
    moves = []
    for number, symbols in board.symbols.items():
        in_place, spare = board.clues[number - 1].feedback
        if not (in_place or spare):  # ruling out says all that such a clue can, and more plainly
            continue
        given_yes = given_no = 0
        tight = []
        for there, anywhere in symbols:
            surplus = (anywhere & yes).bit_count() - (there & ~no).bit_count()
            if surplus > 0:
                spare -= surplus
                given_yes, given_no = given_yes | anywhere & yes, given_no | there & no
            if surplus >= 0 and (there | anywhere) & ~(yes | no):
                tight.append((there, anywhere))
        if spare < 0:
            moves.append(Move(Technique.MISPLACED, (number,), False, 0, 0, given_yes, given_no))
        elif not spare:
            for there, anywhere in tight:
                given = given_yes | anywhere & yes, given_no | there & no
                found = there & ~(yes | no), anywhere & ~(yes | no)
                moves.append(Move(Technique.MISPLACED, (number,), False, *found, *given))
    return moves


def only_place(board: Board, yes: int, no: int) -> list[Move]:
    moves = []
    for symbol, copies in board.grid.copies.items():
        if known := copies & yes:
            row = board.grid.rows[symbol]
            spare = (row & ~no).bit_count() - known.bit_count()
            if spare < 0 or (not spare and row & ~(yes | no)):
                found = 0 if spare else row & ~(yes | no)
                most = 1 << known.bit_length() - 1
                moves.append(Move(Technique.ONLY_PLACE, (), True, found, 0, most, row & no))
    return moves


def no_place(board: Board, yes: int, no: int) -> list[Move]:
    grid = board.grid
    return [
        Move(Technique.NO_PLACE, (), True, no=present, given_no=row)
        for symbol, row in grid.rows.items()
        if not row & ~no and (present := grid.copies[symbol] & ~grid.beyond[1] & ~(yes | no))
    ]


def only_symbol(board: Board, yes: int, no: int) -> list[Move]:
    grid, moves = board.grid, []
    for column in grid.columns:
        live = column & ~no
        if live.bit_count() > 1 or live & yes:
            continue
        known, rivals = yes & grid.presences, column & no
        if known.bit_count() == board.variant.length:
            rivals &= sum(row for symbol, row in grid.rows.items() if grid.copies[symbol] & yes)
        else:
            known = 0
        moves.append(Move(Technique.ONLY_SYMBOL, (), True, live, 0, known, rivals))
    return moves


def either_way(board: Board, yes: int, no: int) -> list[Move]:
    moves = []
    for mask, need, number, _ in board.exact:
        options = mask & ~(yes | no)
        if options.bit_count() <= _MAX_OPTIONS and need - (mask & yes).bit_count() == 1:
            ruled_out = reduce(and_, map(board.grid.rivals, bits(options)), board.grid.everything) & ~no
            if options and ruled_out:
                moves.append(Move(Technique.EITHER_WAY, (number,), True, 0, ruled_out, mask & yes, mask & no))
    return moves


def full_code(board: Board, yes: int, no: int) -> list[Move]:
    presences, length = board.grid.presences, board.variant.length
    known, undecided = presences & yes, presences & ~(yes | no)
    if known.bit_count() > length or (known.bit_count() == length and undecided):
        rest = undecided if known.bit_count() == length else 0
        return [Move(Technique.FULL_CODE, no=rest, given_yes=known)]
    live = (presences & ~no).bit_count()
    if live < length or (live == length and undecided):
        return [Move(Technique.FULL_CODE, yes=undecided if live == length else 0, given_no=presences & no)]
    return []
