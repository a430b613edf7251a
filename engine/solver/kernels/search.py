"""Branch and bound for the least total of guesses over a position's secrets.

A guess is dropped as soon as the bounds of its parts add up to the limit. The bounds are raised in
order of cost: by size, from the memo, by looking one guess ahead, and last by solving the part.
"""

from typing import Any

from engine.solver.kernels.bounds import bar_misfits, floor, settle_small, survey
from engine.solver.kernels.compiler import Array, inner, kernel, shared
from engine.solver.kernels.lanes import FULL, LANES
from engine.solver.kernels.ordering import SMALL, fill_queue, next_in_queue
from engine.solver.kernels.scoring import reply_to
from engine.solver.kernels.state import NEVER, State, identify, recall, remember, scramble
from engine.solver.kernels.symmetry import narrow

PAUSED, FINISHED, TOO_DEEP = 0, 1, 2
BEGIN, CHOOSE, SURVEY, SOLVE = 0, 1, 2, 3


@kernel
def advance(state: State, work: int) -> int:
    """Search for `work` steps of a few nanoseconds. Once FINISHED, `parts[0, 0]` has the result."""
    status = state.status[0]
    status.work = 0
    while status.work < work and status.depth >= 0:
        depth = status.depth
        frame = state.frames[depth]
        part = state.parts[depth, frame.part]
        secrets = state.members[depth, part.start : part.stop]
        if depth + 2 >= len(state.frames):
            return TOO_DEEP
        if frame.step == BEGIN:
            _begin(state, frame, part, secrets)
        elif frame.step == SURVEY:
            _survey_parts(state, depth)
        elif frame.step == SOLVE:
            _solve_next_part(state, depth)
        else:
            guess = _choose(state, depth, part, secrets)
            if guess >= 0:
                _try(state, depth, guess, secrets)
            else:
                _close(state, depth, part)
    return PAUSED if status.depth >= 0 else FINISHED


@inner
def _begin(state: State, frame: Any, part: Any, secrets: Array) -> None:
    part.bound, part.solved, part.guess = floor(len(secrets), frame.branches, frame.left), 0, -1
    identify(state.keys, secrets, frame.left, frame.path, part)
    recall(state.memo, part)
    if not part.solved and part.bound < frame.limit:
        settle_small(state, secrets, frame.branches, frame.left, part)
    frame.step, frame.best, frame.queued, frame.tried = CHOOSE, -1, -1, 0


@inner
def _choose(state: State, depth: int, part: Any, secrets: Array) -> int:
    """The next guess to try, or -1 if there is no better one to find."""
    frame = state.frames[depth]
    if part.solved or part.bound >= frame.limit or (frame.best >= 0 and state.status[0].any_will_do):
        return -1
    if frame.tried == 0 and part.guess >= 0 and len(secrets) <= SMALL:
        # The survey's favourite often meets its bound, and then no queue is needed.
        frame.tried = 1
        # If no legal guess can finish in time, the favourite is just the first guess, legal or not.
        if not state.barred[depth, part.guess // LANES, part.guess % LANES]:
            return int(part.guess)
    if frame.queued < 0:
        fill_queue(state, depth, secrets)
    return next_in_queue(state, depth, len(secrets))


@shared
def _try(state: State, depth: int, guess: int, secrets: Array) -> None:
    """Split the secrets, and go on to survey the parts unless what is known rules the guess out."""
    frame, counts = state.frames[depth], state.counts
    state.status[0].work += 50 + 4 * len(secrets)
    counts[:] = 0
    for secret in secrets:
        counts[reply_to(state.table, guess, state.marks, secret)] += 1
    frame.guess, frame.total = guess, len(secrets)
    if not _list_parts(state, depth, len(secrets)) or frame.total >= frame.limit:
        return
    members = state.members[depth + 1]
    for secret in secrets:
        reply = reply_to(state.table, guess, state.marks, secret)
        members[counts[reply]] = secret
        counts[reply] += 1
    for index in range(frame.parts):
        part = state.parts[depth + 1, index]
        identify(state.keys, members[part.start : part.stop], frame.left - 1, _path(state, frame, part), part)
        frame.total -= part.bound
        recall(state.memo, part)
        frame.total += part.bound
        if frame.total >= frame.limit:
            return
    frame.step = SURVEY


@inner
def _list_parts(state: State, depth: int, size: int) -> bool:
    """List the parts that need solving, largest first, and turn each count into its part's start."""
    frame, counts, parts = state.frames[depth], state.counts, state.parts[depth + 1]
    start = frame.parts = 0
    for reply in state.replies[: state.status[0].losing]:
        count = counts[reply]
        if count == size:
            return False
        bound = floor(count, frame.branches, frame.left - 1)
        frame.total += bound
        if count > 2:
            index = frame.parts
            while index > 0 and parts[index - 1].stop - parts[index - 1].start < count:
                parts[index] = parts[index - 1]
                index -= 1
            part = parts[index]
            part.start, part.stop, part.reply = start, start + count, reply
            part.bound, part.solved, part.guess = bound, 0, -1
            frame.parts += 1
        counts[reply], start = start, start + count
    counts[state.status[0].win] = start
    return True


@inner
def _path(state: State, frame: Any, part: Any) -> int:
    return int(frame.path + scramble(frame.guess << 8 | part.reply)) if state.status[0].paths else 0


@shared
def _survey_parts(state: State, depth: int) -> None:
    frame = state.frames[depth]
    # Smallest first: those are the cheapest to survey, and the likeliest to be in the memo next time.
    for index in range(frame.parts - 1, -1, -1):
        part = state.parts[depth + 1, index]
        if part.guess >= 0 or part.stop - part.start > FULL:
            continue
        secrets, others = state.members[depth + 1, part.start : part.stop], frame.total - part.bound
        settle_small(state, secrets, frame.branches, frame.left - 1, part)
        if not part.solved and others + part.bound < frame.limit:
            if state.status[0].hard:
                bar_misfits(state, depth, frame.guess, part.reply)
            bound, guess, _ = survey(state, depth + 1, secrets, frame.branches, frame.left - 1, part.bound)
            part.bound, part.guess = max(part.bound, bound), guess
        remember(state.memo, part)
        frame.total = others + part.bound
        if frame.total >= frame.limit:
            break
    frame.step = SOLVE


@inner
def _solve_next_part(state: State, depth: int) -> None:
    """Go down into an unsolved part. If none is left, the guess is the best so far."""
    frame = state.frames[depth]
    if frame.total < frame.limit:
        for index in range(frame.parts):
            if not state.parts[depth + 1, index].solved:
                _open(state, depth, index)
                return
        frame.limit, frame.best = frame.total, frame.guess
    frame.step = CHOOSE


@inner
def _open(state: State, depth: int, index: int) -> None:
    frame, child, part = state.frames[depth], state.frames[depth + 1], state.parts[depth + 1, index]
    child.part, child.step, child.best, child.queued, child.tried = index, CHOOSE, -1, -1, 0
    child.limit = NEVER if frame.limit == NEVER else frame.limit - frame.total + part.bound
    child.left, child.branches, child.path = frame.left - 1, frame.branches, _path(state, frame, part)
    played = state.codes[frame.guess]
    child.mappings = narrow(
        state.mappings[depth, : frame.mappings], played, played, state.mappings[depth + 1]
    )
    if state.status[0].hard:
        bar_misfits(state, depth, frame.guess, part.reply)
    frame.total -= part.bound
    state.status[0].depth += 1


@inner
def _close(state: State, depth: int, part: Any) -> None:
    frame = state.frames[depth]
    if frame.best >= 0:
        part.bound, part.solved, part.guess = frame.limit, 1, frame.best
    elif not part.solved:
        part.bound = max(part.bound, frame.limit)
    remember(state.memo, part)
    if depth > 0:
        state.frames[depth - 1].total += part.bound
    state.status[0].depth -= 1
